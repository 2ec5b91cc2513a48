import { deviation, mean, sum } from "d3-array";
import { dot } from "@/lib/math/dense-vector";

/** The leading inventors at one cut-off: a column for each signal, and what each went on to file. */
export interface OutlookSample {
  signals: number[][];
  gains: number[];
}

/** How many inventors' worth of evidence the prior weights stand for. */
const PRIOR_STRENGTH = 100;
const SWEEPS = 50;

function centred(values: number[], scale = 1): number[] {
  const centre = mean(values) ?? 0;
  return values.map((value) => (value - centre) * scale);
}

/**
 * Least squares, shrunk towards the prior and never negative, by coordinate descent. The weights sum to 1.
 * Each sample's gains are put on the scale of its first signal, since cut-offs differ in how much followed them.
 */
export function fitWeights(samples: OutlookSample[], prior: number[]): number[] {
  const usable = samples.filter(({ gains }) => deviation(gains));
  const columns = prior.map((_, signal) => usable.flatMap(({ signals }) => centred(signals[signal])));
  const gains = usable.flatMap((sample) =>
    centred(sample.gains, (deviation(sample.signals[0]) ?? 0) / (deviation(sample.gains) ?? 1)),
  );
  const gram = columns.map((column) => columns.map((other) => dot(column, other)));
  const moments = columns.map((column) => dot(column, gains));
  const scale = dot(prior, moments) / sum(gram, (row, signal) => prior[signal] * dot(row, prior));
  // With no history, or one in which the signals foretold nothing, there is nothing to learn.
  if (!(scale > 0)) return prior;

  const weights = prior.map((weight) => weight * scale);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    gram.forEach((row, signal) => {
      const pull = PRIOR_STRENGTH * (scale * prior[signal] - weights[signal]);
      const step = (moments[signal] - dot(row, weights) + pull) / (row[signal] + PRIOR_STRENGTH);
      weights[signal] = Math.max(0, weights[signal] + step);
    });
  }
  const all = sum(weights);
  return weights.map((weight) => weight / all);
}
