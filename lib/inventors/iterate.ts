import type { Steps } from "@/lib/base/steps";
import { highest, scaledToHighest } from "./scores";
import type { RankingParameters } from "./parameters";

export interface Ranking {
  /** Divided by the highest. */
  scores: Float64Array;
  /** Δ after each iteration. */
  deltas: number[];
  /** `capped`: still settling at the last iteration allowed. `diverged`: growing without bound. */
  outcome: "converged" | "capped" | "diverged";
}

/** Sees the scores, divided by the highest, at the start and after each iteration. */
export type RoundObserver = (scores: Float64Array) => void;

/** Repeats a step until Δ (Du, Yao and Li 2015, Eq. 5), on scores divided by the highest, is small enough. */
export function* iterate(
  start: Float64Array,
  step: (scores: Float64Array, next: Float64Array) => void,
  { threshold, maxIterations }: RankingParameters,
  observe?: RoundObserver,
): Steps<Ranking> {
  let scores = start;
  let next: Float64Array = new Float64Array(start.length);
  let top = highest(scores);
  const deltas: number[] = [];
  let converged = start.length === 0;
  observe?.(scaledToHighest(scores));
  while (!converged && deltas.length < maxIterations) {
    yield;
    step(scores, next);
    const nextTop = highest(next);
    const delta = meanChange(scores, 1 / top, next, 1 / nextTop);
    [scores, next, top] = [next, scores, nextTop];
    deltas.push(delta);
    converged = delta < threshold || delta === 0;
    observe?.(scaledToHighest(scores));
  }
  return { scores: scaledToHighest(scores), deltas, outcome: converged ? "converged" : "capped" };
}

export function meanChange(
  before: Float64Array,
  beforeScale: number,
  after: Float64Array,
  afterScale: number,
): number {
  let change = 0;
  for (let inventor = 0; inventor < before.length; inventor++) {
    change += Math.abs(after[inventor] * afterScale - before[inventor] * beforeScale);
  }
  return change / before.length;
}
