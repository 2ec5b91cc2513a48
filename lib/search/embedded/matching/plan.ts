import type { Bitset } from "../storage/bitset";
import type { Scorer } from "./bm25";

/** A condition whose words have been looked up. */
export interface Plan {
  /** About how many records it can match. Among conditions that must all hold, the lowest runs first. */
  cost: number;
  /** Whether it is quicker to run it twice than to score records that another condition will drop. */
  isQuickUnscored?: boolean;
  /** A new set of the slots of `within` that match. With a scorer, it adds to their scores. */
  run(within: Bitset, scorer?: Scorer): Bitset;
}

/** Tests of a column look at each slot in turn, so they run after the postings have narrowed the set. */
export const COLUMN_COST = 2 ** 40;

export function planAll(plans: Plan[]): Plan {
  const ordered = plans.toSorted((one, other) => one.cost - other.cost);
  return {
    cost: ordered[0]?.cost ?? COLUMN_COST,
    run(within, scorer) {
      if (ordered.length === 0) return within.copy();
      const scoredLater = new Set(ordered.slice(0, -1).filter((plan) => scorer && plan.isQuickUnscored));
      const found = ordered.reduce(
        (left, plan) => plan.run(left, scoredLater.has(plan) ? undefined : scorer),
        within,
      );
      for (const plan of scoredLater) plan.run(found, scorer);
      return found;
    },
  };
}

export function planAny(plans: Plan[]): Plan {
  return {
    cost: plans.reduce((total, plan) => total + plan.cost, 0),
    run: (within, scorer) =>
      plans.reduce((found, plan) => found.or(plan.run(within, scorer)), within.empty()),
  };
}
