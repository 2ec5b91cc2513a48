import type { Steps } from "@/lib/base/steps";
import { iterate, type Ranking, type RoundObserver } from "./iterate";
import { coInventorships, type InventorNetwork } from "./network";
import type { RankingParameters } from "./parameters";
import { coInventorProduct } from "./products";

export const DAMPING = 0.85;

/** PageRank on the co-inventor network, weighted by shared patents. Lone inventors' mass goes to everyone. */
export function rankByPageRank(
  network: InventorNetwork,
  parameters: RankingParameters,
  observe?: RoundObserver,
): Steps<Ranking> {
  const { inventorCount } = network;
  const ties = coInventorships(network);
  const perTie = new Float64Array(inventorCount);
  const addCoInventorScores = coInventorProduct(network);
  const step = (scores: Float64Array, next: Float64Array): void => {
    let lone = 0;
    for (let inventor = 0; inventor < inventorCount; inventor++) {
      if (ties[inventor] > 0) perTie[inventor] = (DAMPING * scores[inventor]) / ties[inventor];
      else lone += scores[inventor];
    }
    next.fill((1 - DAMPING + DAMPING * lone) / inventorCount);
    addCoInventorScores(perTie, next);
  };
  return iterate(new Float64Array(inventorCount).fill(1 / inventorCount), step, parameters, observe);
}
