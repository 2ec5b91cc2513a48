import { setImmediate } from "node:timers/promises";

/** A request takes dozens of turns of the event loop, and waits out one stretch of long work at each. */
const STRETCH_MS = 2;

let resumedAt = 0;

/** Awaited between slices of long work, so that a server answers others meanwhile. Cheap to call often. */
export async function pause(): Promise<void> {
  if (performance.now() - resumedAt < STRETCH_MS) return;
  await setImmediate();
  resumedAt = performance.now();
}

const SLICE = 2048;

/** Works through the indices below `count`, from one up to but not including another, with pauses in between. */
export async function inSlices(count: number, work: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < count; from += SLICE) {
    await pause();
    work(from, Math.min(count, from + SLICE));
  }
}
