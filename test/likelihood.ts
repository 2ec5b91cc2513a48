import { sum } from "d3-array";
import { BETA, type Chain } from "@/lib/topics/gibbs";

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
