import type { Steps } from "@/lib/base/steps";
import { iterate, type Ranking, type RoundObserver } from "./iterate";
import { coInventorships, familyCounts, type InventorNetwork, totalCredits } from "./network";
import type { RankingParameters } from "./parameters";
import { coInventorProduct, perPatent, shareOutPatentStrength } from "./products";
import { dividedBy, total } from "./scores";

/** Rule 1: x = w_II · W r + (1 − w_II) · r. Someone with no co-inventor keeps their own score. */
export function coInventorRule(
  network: InventorNetwork,
  coInventorWeight: number,
): (scores: Float64Array, mixed: Float64Array) => void {
  const ties = coInventorships(network);
  const perTie = new Float64Array(network.inventorCount);
  const addCoInventorScores = coInventorProduct(network);
  return (scores, mixed) => {
    for (let inventor = 0; inventor < scores.length; inventor++) {
      const given = ties[inventor] > 0 ? coInventorWeight * scores[inventor] : 0;
      perTie[inventor] = given / Math.max(1, ties[inventor]);
      mixed[inventor] = scores[inventor] - given;
    }
    addCoInventorScores(perTie, mixed);
  };
}

/** The three rules of Du, Yao and Li (2015), each kept bounded so that no clique can take everything. */
export function rankByRules(
  network: InventorNetwork,
  parameters: RankingParameters,
  observe?: RoundObserver,
): Steps<Ranking> {
  const { alpha, beta, gamma, patentWeight } = parameters;
  const mixWithCoInventors = coInventorRule(network, parameters.coInventorWeight);
  const credit = totalCredits(network);
  const allCredit = total(credit);
  const strength = new Float64Array(network.inventorCount);
  const patentStrength = perPatent(network);
  const divisor = alpha * (1 - patentWeight) + gamma * patentWeight;
  const kept = (alpha * (1 - patentWeight)) / divisor;

  const step = (scores: Float64Array, next: Float64Array): void => {
    mixWithCoInventors(scores, next);
    // Rule 2 is p = 1 + β Mᵀx / max(Mᵀx), so Rule 3's M p is the credit plus a multiple of M Mᵀx.
    const bonus = beta / shareOutPatentStrength(network, next, strength, patentStrength);
    const earned = (1 - kept) / (allCredit + bonus * total(strength));
    for (let inventor = 0; inventor < next.length; inventor++) {
      next[inventor] = kept * next[inventor] + earned * (credit[inventor] + bonus * strength[inventor]);
    }
  };
  return iterate(dividedBy(familyCounts(network), network.inventors.length), step, parameters, observe);
}
