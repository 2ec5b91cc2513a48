import { pushTo } from "@/lib/base/push-to";
import { type Catalogue, inventionTally } from "../catalogue/catalogue";
import type { Habits } from "./habits";

/** One person's interest in one invention. */
export interface Use {
  habits: Habits;
  entry: number;
}

/** For each of the inventions that some of the people used, its uses in the people's order. */
export function usesOf(
  catalogue: Catalogue,
  people: Iterable<Habits>,
  inventions: readonly number[],
): Map<number, Use[]> {
  const wanted = inventionTally(catalogue, "scratch").clear();
  for (const invention of inventions) wanted.add(invention, 1);
  const { sums } = wanted;
  const uses = new Map<number, Use[]>();
  for (const habits of people) {
    const used = habits.interests.inventions;
    for (let entry = 0; entry < used.length; entry++)
      if (sums[used[entry]] > 0) pushTo(uses, used[entry], { habits, entry });
  }
  return uses;
}
