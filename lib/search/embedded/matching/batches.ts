import type { Bitset } from "../storage/bitset";

/** The slots of `within` from `from` up to `before`. Positions are read a batch at a time, to bound memory. */
export interface Batch {
  within: Bitset;
  from: number;
  before: number;
}

const BATCH_SLOTS = 2048;

// Asking for new memory for each list of points cost more, in collection and cache misses, than filling it.
const memory = new Float64Array(2 ** 18);
let used = 0;

/** Room for points, with any content. It is valid until the next batch begins. */
export function batchPoints(length: number): Float64Array {
  if (used + length > memory.length) return new Float64Array(length);
  return memory.subarray(used, (used += length));
}

export function* batches(within: Bitset): Generator<Batch> {
  for (let from = 0; from < within.capacity;) {
    const before = within.endOfRun(from, BATCH_SLOTS);
    used = 0;
    if (within.hasAny(from, before - 1)) yield { within, from, before };
    from = before;
  }
}
