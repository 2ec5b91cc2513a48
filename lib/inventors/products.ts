import { inBlocks } from "./blocked";
import { familyCounts, type InventorNetwork } from "./network";
import { highest } from "./scores";

// Each loop runs flat over the inventorships. With no branch on a team's size, the processor overlaps the
// scattered reads, which are nearly all of the cost in a large field. Each turn takes four, because V8 checks
// every array again on each turn.

/** Returns a function that adds C · scores to `sums`: on each patent, everyone gets the scores of all the others. */
export function coInventorProduct(
  network: InventorNetwork,
): (scores: Float64Array, sums: Float64Array) => void {
  const { patents, inventors } = inBlocks(network);
  const counts = familyCounts(network);
  const totals = perPatent(network);
  return (scores, sums) => {
    gather(inventors, patents, scores, totals.fill(0));
    gather(patents, inventors, totals, sums);
    for (let inventor = 0; inventor < sums.length; inventor++) {
      // The totals held their own score too. Rounding must not take a sum below zero.
      sums[inventor] = Math.max(0, sums[inventor] - counts[inventor] * scores[inventor]);
    }
  };
}

function gather(from: Int32Array, to: Int32Array, values: Float64Array, sums: Float64Array): void {
  let at = 0;
  for (const last = from.length - 4; at <= last; at += 4) {
    sums[to[at]] += values[from[at]];
    sums[to[at + 1]] += values[from[at + 1]];
    sums[to[at + 2]] += values[from[at + 2]];
    sums[to[at + 3]] += values[from[at + 3]];
  }
  for (; at < from.length; at++) sums[to[at]] += values[from[at]];
}

function gatherByCredit(
  from: Int32Array,
  to: Int32Array,
  credits: Float64Array,
  values: Float64Array,
  sums: Float64Array,
): void {
  let at = 0;
  for (const last = from.length - 4; at <= last; at += 4) {
    sums[to[at]] += credits[at] * values[from[at]];
    sums[to[at + 1]] += credits[at + 1] * values[from[at + 1]];
    sums[to[at + 2]] += credits[at + 2] * values[from[at + 2]];
    sums[to[at + 3]] += credits[at + 3] * values[from[at + 3]];
  }
  for (; at < from.length; at++) sums[to[at]] += credits[at] * values[from[at]];
}

/** Mᵀ · scores: each patent's strength. */
export function patentStrengths(
  network: InventorNetwork,
  scores: Float64Array,
  strengths: Float64Array = perPatent(network),
): Float64Array {
  const { patents, inventors, credits } = inBlocks(network);
  gatherByCredit(inventors, patents, credits, scores, strengths.fill(0));
  return strengths;
}

/**
 * Fills `sums` with M · Mᵀ · scores: each patent's strength, handed back to its inventors by their credit.
 * Returns the highest strength.
 */
export function shareOutPatentStrength(
  network: InventorNetwork,
  scores: Float64Array,
  sums: Float64Array,
  strengths: Float64Array = perPatent(network),
): number {
  const { patents, inventors, credits } = inBlocks(network);
  patentStrengths(network, scores, strengths);
  gatherByCredit(patents, inventors, credits, strengths, sums.fill(0));
  return highest(strengths);
}

/** Working space for the products above, which an iteration can make once. */
export function perPatent({ starts }: InventorNetwork): Float64Array {
  return new Float64Array(starts.length - 1);
}
