import type { Steps } from "@/lib/base/steps";
import { meanChange, type Ranking, type RoundObserver } from "./iterate";
import { familyCounts, type InventorNetwork } from "./network";
import type { RankingParameters } from "./parameters";
import { coInventorProduct, shareOutPatentStrength } from "./products";
import { dividedBy, highest, scaledToHighest } from "./scores";

/** Eq. 2 as printed. */
export function printedCoInventorRule(
  network: InventorNetwork,
  scores: Float64Array,
  { alpha, coInventorWeight }: RankingParameters,
): Float64Array {
  const mixed = scores.map((score) => alpha * (1 - coInventorWeight) * score);
  coInventorProduct(network)(
    scores.map((score) => alpha * coInventorWeight * score),
    mixed,
  );
  return mixed;
}

/**
 * Equations 2 to 5 of Du, Yao and Li (2015) as printed. Nothing bounds Eq. 2, so Δ is taken on the raw
 * scores: divided by the highest they would seem to settle while they overflow. After an overflow the
 * scores are those of the last finite iteration.
 */
export function* rankByPrintedRules(
  network: InventorNetwork,
  parameters: RankingParameters,
  observe?: RoundObserver,
): Steps<Ranking & { rawHighest: number }> {
  const { beta, gamma, patentWeight, threshold, maxIterations } = parameters;
  const strength = new Float64Array(network.inventorCount);
  const deltas: number[] = [];
  let scores = dividedBy(familyCounts(network), network.starts.length - 1);
  const finish = (outcome: Ranking["outcome"]): Ranking & { rawHighest: number } => ({
    scores: scaledToHighest(scores),
    deltas,
    outcome,
    rawHighest: highest(scores),
  });
  observe?.(scaledToHighest(scores));
  if (scores.length === 0) return finish("converged");

  while (deltas.length < maxIterations) {
    yield;
    const mixed = printedCoInventorRule(network, scores, parameters);
    const strongest = shareOutPatentStrength(network, mixed, strength) || 1;
    const next = mixed.map(
      (score, inventor) =>
        gamma * (patentWeight * beta * (strength[inventor] / strongest) + (1 - patentWeight) * score),
    );
    const delta = meanChange(scores, 1, next, 1);
    if (!Number.isFinite(delta)) return finish("diverged");
    scores = next;
    deltas.push(delta);
    observe?.(scaledToHighest(scores));
    if (delta < threshold || delta === 0) return finish("converged");
  }
  const [before, last] = deltas.slice(-2);
  return finish(last >= before ? "diverged" : "capped");
}
