import type { Snapshot } from "../snapshot";
import type { FacetColumn } from "../view";
import type { GroupedHits } from "./group-hits";

/** Parallel lists: a facet's ordinals, how many groups of hits have each, and one such hit. */
export interface Tally {
  ordinals: Int32Array;
  counts: Int32Array;
  examples: Int32Array;
}

const BATCH = 1024;
const batchStarts = new Int32Array(BATCH);
const batchEnds = new Int32Array(BATCH);

/** Counts every value of the hits. A value counts once in a group, however many members have it. */
export function tallyHits(snapshot: Snapshot, column: FacetColumn, hits: GroupedHits): Tally {
  const { size } = column.names;
  // For each ordinal, side by side for the cache's sake: its count, and 1 + the index of its last hit.
  const { cells, ...lists } = snapshot.scratch(`tally ${size}`, () => ({
    cells: new Int32Array(2 * size),
    ordinals: new Int32Array(size + 1),
    counts: new Int32Array(size),
    examples: new Int32Array(size),
  }));
  const { ordinals, counts, examples } = lists;
  let found = 0;
  for (let from = 0; from < hits.slots.length; from += BATCH) {
    const to = Math.min(hits.slots.length, from + BATCH);
    findLists(column, hits.slots, from, to);
    found = countLists(column.values, hits, from, to, cells, ordinals, found);
  }
  for (let at = 0; at < found; at++) {
    const cell = ordinals[at] << 1;
    counts[at] = cells[cell];
    examples[at] = hits.slots[cells[cell + 1] - 1];
    cells[cell] = cells[cell + 1] = 0;
  }
  return { ordinals: ordinals.subarray(0, found), counts, examples };
}

/** A loop of its own, without a branch, lets the processor wait for many cache misses at once. */
function findLists({ starts }: FacetColumn, slots: Int32Array, from: number, to: number): void {
  for (let hit = from; hit < to; hit++) {
    const slot = slots[hit];
    batchStarts[hit - from] = starts ? starts[slot] : slot;
    batchEnds[hit - from] = starts ? starts[slot + 1] : slot + 1;
  }
}

function countLists(
  values: Int32Array,
  { groupStarts }: GroupedHits,
  from: number,
  to: number,
  cells: Int32Array,
  ordinals: Int32Array,
  found: number,
): number {
  for (let hit = from; hit < to; hit++) {
    const groupStart = groupStarts ? groupStarts[hit] : hit;
    for (let at = batchStarts[hit - from], end = batchEnds[hit - from]; at < end; at++) {
      const ordinal = values[at];
      const count = cells[ordinal << 1];
      // The sign bits say that the value is new to this group, and to the tally.
      cells[ordinal << 1] = count + ((cells[(ordinal << 1) + 1] - groupStart - 1) >>> 31);
      cells[(ordinal << 1) + 1] = hit + 1;
      ordinals[found] = ordinal;
      found += (count - 1) >>> 31;
    }
  }
  return found;
}
