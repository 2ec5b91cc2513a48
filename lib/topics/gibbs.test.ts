import { sum } from "d3-array";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/math/random";
import { sweep } from "./gibbs";
import { logLikelihood } from "@/test/likelihood";
import { trainingSetOf, startChain } from "./start-chain";

test("the sampler visits each state as often as the posterior says", () => {
  const random = seededRandom(1);
  const chain = startChain(trainingSetOf([[0, 0, 1], [1]], [[0], [1]], 2), 3, 1, random);
  chain.alpha.set([0.3, 1, 2]);
  const states = new Map();
  const draws = 400_000;
  for (let draw = 0; draw < draws; draw++) {
    sweep(chain, random);
    const key = chain.assigned.join("");
    if (!states.has(key)) states.set(key, { visits: 0, weight: Math.exp(4 * logLikelihood(chain)) });
    states.get(key).visits++;
  }
  const all = sum(states.values(), ({ weight }) => weight);
  const distance = sum(states.values(), ({ visits, weight }) => Math.abs(visits / draws - weight / all)) / 2;
  expect(states.size).toBeGreaterThan(40);
  expect(distance).toBeLessThan(0.03);
});
