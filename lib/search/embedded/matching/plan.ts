import type { Bitset } from "../storage/bitset";
import type { Scorer } from "./bm25";

/** A condition whose words have been looked up. */
export interface Plan {
  /** About how many records it can match. Among conditions that must all hold, the lowest runs first. */
  cost: number;
  /** A new set of the slots of `within` that match. With a scorer, it adds to their scores. */
  run(within: Bitset, scorer?: Scorer): Bitset;
}

/** Tests of a column look at each slot in turn, so they run after the postings have narrowed the set. */
export const COLUMN_COST = 2 ** 40;

export function planAll(plans: Plan[]): Plan {
  const ordered = plans.toSorted((one, other) => one.cost - other.cost);
  return {
    cost: ordered[0]?.cost ?? COLUMN_COST,
    run: (within, scorer) =>
      ordered.length > 0 ? ordered.reduce((left, plan) => plan.run(left, scorer), within) : within.copy(),
  };
}

export function planAny(plans: Plan[]): Plan {
  return {
    cost: plans.reduce((total, plan) => total + plan.cost, 0),
    run: (within, scorer) =>
      plans.reduce((found, plan) => found.or(plan.run(within, scorer)), within.empty()),
  };
}
