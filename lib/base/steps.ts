import { pause } from "./pause";

/** Long work that yields wherever it may be interrupted. */
export type Steps<Result> = Generator<void, Result, void>;

export function atOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets the process answer others between the steps. */
export async function withPauses<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    await pause();
  }
}

/** Does the work for every position below `count`, a range of them to a step. */
export function* inRanges(
  count: number,
  size: number,
  work: (from: number, to: number) => void,
): Steps<void> {
  for (let from = 0; from < count; from += size) yield work(from, Math.min(count, from + size));
}

const SLICE = 2048;

/** The same with pauses, for work that is never wanted at once. */
export function inSlices(count: number, work: (from: number, to: number) => void): Promise<void> {
  return withPauses(inRanges(count, SLICE, work));
}
