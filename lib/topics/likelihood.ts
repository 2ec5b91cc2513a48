import { sum } from "d3-array";
import { BETA, type Chain } from "./gibbs";

const SMALLEST_ALPHA = 1e-3;
const EXACT_TERMS = 12;

/** The sum of log Γ(base + count) − log Γ(base) over whole counts. Each logarithm is taken once for all. */
function logRising(base: number, counts: Int32Array): number {
  let highest = 0;
  for (let at = 0; at < counts.length; at++) highest = Math.max(highest, counts[at]);
  const rising = new Float64Array(highest + 1);
  for (let count = 0; count < highest; count++) rising[count + 1] = rising[count] + Math.log(base + count);
  let total = 0;
  for (let at = 0; at < counts.length; at++) total += rising[counts[at]];
  return total;
}

/** ψ(base + count) − ψ(base). The tail of the sum is taken as an integral. */
function digammaGain(base: number, count: number): number {
  let total = 0;
  for (let step = 0; step < Math.min(count, EXACT_TERMS); step++) total += 1 / (base + step);
  return count > EXACT_TERMS ? total + Math.log((base + count - 0.5) / (base + EXACT_TERMS - 0.5)) : total;
}

/** log p(words, topics) per token, the quantity that MALLET prints as LL/token. */
export function logLikelihood(chain: Chain): number {
  const { alpha, topicCount, byDocument, byWord, byTopic, tokens, assigned } = chain;
  const lengths = tokens.documentLengths;
  const inDocuments = (topic: number): Int32Array =>
    lengths.map((_, document) => byDocument[document * topicCount + topic]);
  const total =
    sum(alpha, (value, topic) => logRising(value, inDocuments(topic))) -
    logRising(sum(alpha), lengths) +
    logRising(BETA, byWord) -
    logRising(BETA * tokens.vocabularySize, byTopic);
  return total / assigned.length;
}

/** Moves each topic's α towards its most likely value, by the fixed point of Minka (2000). */
export function learnAlpha(chain: Chain): void {
  const { alpha, topicCount, byDocument } = chain;
  const lengths = chain.tokens.documentLengths;
  for (let round = 0; round < 5; round++) {
    const alphaSum = sum(alpha);
    const all = sum(lengths, (length) => digammaGain(alphaSum, length));
    alpha.forEach((value, topic) => {
      const own = sum(lengths, (_, document) =>
        digammaGain(value, byDocument[document * topicCount + topic]),
      );
      alpha[topic] = Math.max(SMALLEST_ALPHA, (value * own) / all);
    });
  }
}
