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
