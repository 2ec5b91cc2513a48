import { andList, counted, countedFamilies, formatCount } from "@/lib/base/format";
import type { Steps } from "@/lib/base/steps";
import { barsOf, comparedMeasures, filedIn } from "./bars";
import type { Answer } from "./finding";
import { lackingDates } from "./growth";
import { countWhere, highest, type Landscape, totals } from "./landscape";
import { firstOf, lackingOwners } from "./leaders";
import { type Years, yearsText } from "./periods";
import { noteOf, sentences } from "./wording";

const MOST_SHOWN = 8;
/** A leaver was a regular filer in this many years before the recent ones. */
const ACTIVE_YEARS = 10;
const LEAST = { entrant: 2, gain: 2, leaver: 3 };
const OPEN_END = 9999;

export function* movers(landscape: Landscape): Steps<Answer> {
  const { owners, periods, filingYears } = landscape;
  const missing = lackingOwners(landscape);
  if (missing || !periods) return { missing: missing ?? lackingDates(landscape) };
  if (!periods.compared)
    return { missing: "It needs two complete years of filings, and the records cover fewer." };
  const { names } = owners;
  const since = periods.compared.recent[0];
  const active: Years = [since - ACTIVE_YEARS, since - 1];
  // An undated family may be of any age, so its owner is called neither new nor gone.
  const undated = yield* totals(owners, (family) => filingYears[family] === 0);
  const older = yield* filedIn(landscape, owners, [1, since - 1]);
  const newer = yield* filedIn(landscape, owners, [since, OPEN_END]);
  const former = yield* filedIn(landscape, owners, active);
  const [before, after] = yield* comparedMeasures(landscape, owners, periods.compared);
  const scored = (least: number, score: (owner: number) => number): Float64Array =>
    undated.map((_, owner) => (score(owner) >= least ? score(owner) : 0));
  const entered = scored(LEAST.entrant, (owner) =>
    older.amounts[owner] + undated[owner] > 0 ? 0 : newer.amounts[owner],
  );
  const gained = scored(LEAST.gain, (owner) =>
    older.amounts[owner] > 0 ? after.amounts[owner] - before.amounts[owner] : 0,
  );
  const left = scored(LEAST.leaver, (owner) =>
    newer.amounts[owner] + undated[owner] > 0 ? 0 : former.amounts[owner],
  );
  const [entrants, risers, leavers] = [entered, gained, left].map((scores) =>
    highest(scores, MOST_SHOWN, names),
  );

  const entrantCount = countWhere(names.length, (owner) => entered[owner]);
  const [newest, gone] = [entered, left].map((scores) => firstOf(names, scores));
  const each = ({ tied }: { tied: number }): string => (tied > 1 ? " each" : "");
  const [riser] = risers;
  const absent = [entrants, risers, leavers].flatMap(({ length }, kind) =>
    length > 0 ? [] : ["entrants", "risers", "leavers"][kind],
  );
  return {
    title: "Who is new, and who has left?",
    sentences: sentences(
      entrants.length > 0 &&
        `${counted(entrantCount, "owner has", "owners have")} entered since ${since} with ${LEAST.entrant} or more families${entrantCount > newest.tied ? ", led by" : ":"} ${newest.who} (${countedFamilies(newest.amount)}${each(newest)}).`,
      risers.length > 0 &&
        `${names[riser]} rose most, from ${formatCount(before.amounts[riser])} in ${before.name} to ${formatCount(after.amounts[riser])} in ${after.name}.`,
      leavers.length > 0 &&
        `${gone.who} filed ${countedFamilies(gone.amount)}${each(gone)} in ${yearsText(active)}, and none since.`,
      absent.length > 0 && `There are ${andList(absent.map((kind) => `no ${kind}`))}.`,
    ),
    charts: [
      barsOf(`Entrants: families since ${since}`, "owner", owners, entrants, [
        { ...newer, name: "Families", color: 2 },
      ]),
      barsOf("Risers", "owner", owners, risers, [before, after]),
      barsOf(`Leavers: families in ${yearsText(active)}`, "owner", owners, leavers, [
        { ...former, name: "Families", color: 1 },
      ]),
    ].filter(({ categories }) => categories.labels.length > 0),
    note: noteOf(
      `An entrant has ${LEAST.entrant} or more families in this set, and none from before ${since}.`,
      `A riser was here before, and gained ${LEAST.gain} or more.`,
      `A leaver first filed ${LEAST.leaver} or more in ${yearsText(active)}, and none since; it may also have been renamed or bought.`,
    ),
  };
}
