import { pushTo } from "@/lib/base/push-to";
import { atOnce } from "@/lib/base/steps";
import { indicesOf, RowsBuilder, transposing } from "@/lib/math/sparse-rows";
import { Tally } from "@/lib/math/tally";
import { inventionCount } from "../catalogue/catalogue";
import type { Habits } from "../habits/habits";
import type { Occasion } from "../habits/occasions";
import { memoized } from "../memoized";
import type { Need, TeamModel } from "../recommender";

/** A colleague's occasion, with how many of its inventions or conditions were among those looked for. */
export interface FoundOccasion {
  habits: Habits;
  occasion: Occasion;
  shared: number;
}

/** Everyone's occasions by invention and by condition, so that a request reads only those that bear on it. */
const indexOf = memoized(({ catalogue, members, graded }: TeamModel) => {
  const all = [...members, ...graded].flatMap((habits) =>
    habits.occasions.map((occasion) => ({ habits, occasion })),
  );
  const inventions = new RowsBuilder();
  const byCondition = new Map<string, number[]>();
  all.forEach(({ occasion }, position) => {
    inventions.addRow(occasion.inventions);
    for (const condition of occasion.conditions) pushTo(byCondition, condition, position);
  });
  const byInvention = atOnce(transposing(inventions.rows(), inventionCount(catalogue)));
  return { all, byInvention, byCondition, tally: new Tally(all.length) };
});

function occasionsIn(team: TeamModel, need: Need, lists: ArrayLike<number>[]): FoundOccasion[] {
  const { all, tally } = indexOf(team);
  tally.clear();
  for (const list of lists) for (let entry = 0; entry < list.length; entry++) tally.add(list[entry], 1);
  const found: FoundOccasion[] = [];
  for (const position of tally.toVector().indices.sort()) {
    const { habits, occasion } = all[position];
    if (habits.userId !== need.userId) found.push({ habits, occasion, shared: tally.sums[position] });
  }
  return found;
}

/** The occasions on which the asker's colleagues used any of these inventions. */
export function occasionsUsing(team: TeamModel, need: Need, inventions: Int32Array): FoundOccasion[] {
  const { byInvention } = indexOf(team);
  const lists = Array.from(inventions, (invention) => indicesOf(byInvention, invention));
  return occasionsIn(team, need, lists);
}

/** Beside a search, the two share most of their conditions. At home, the asker has searched for most of its. */
export function similarSearches(team: TeamModel, need: Need): FoundOccasion[] {
  const { kind, own, conditions } = need;
  const { byCondition } = indexOf(team);
  const asked = new Set([...conditions.keys(), ...(kind === "home" && own ? own.record.keys() : [])]);
  const lists = Array.from(asked, (condition) => byCondition.get(condition) ?? []);
  const least = kind === "search" ? conditions.size : 0;
  return occasionsIn(team, need, lists).filter(
    ({ occasion, shared }) => 2 * shared > Math.max(occasion.conditions.length, least),
  );
}
