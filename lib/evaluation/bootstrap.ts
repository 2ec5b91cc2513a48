import { mean, quantileSorted } from "d3-array";
import { pick, seededRandom } from "@/lib/math/random";

/** A statistic and its confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/**
 * The 95% percentile interval of a statistic over independent units, such as users or information needs.
 * A resample on which the statistic is undefined is left out.
 */
export function bootstrap<Unit>(
  units: readonly Unit[],
  statistic: (sample: readonly Unit[]) => number | undefined,
  { resamples = 2000 } = {},
): Estimate | undefined {
  const value = statistic(units);
  if (value === undefined) return undefined;
  const random = seededRandom(1);
  const draws = Array.from({ length: resamples }, () => statistic(units.map(() => pick(units, random))))
    .filter((draw) => draw !== undefined)
    .sort((first, second) => first - second);
  return { value, low: quantileSorted(draws, 0.025) ?? value, high: quantileSorted(draws, 0.975) ?? value };
}

/** Undefined for no values. */
export function bootstrapMean(values: readonly number[]): Estimate | undefined {
  return bootstrap(values, (sample) => mean(sample));
}
