import { mean } from "d3-array";
import { expect, test } from "vitest";
import { bootstrap, bootstrapMean } from "./bootstrap";

test("the interval of a share is that of the binomial distribution, which its resamples follow", () => {
  const coins = Array.from({ length: 100 }, (_, index) => index % 2);
  expect(bootstrap(coins, mean, { resamples: 20_000 })).toEqual({ value: 0.5, low: 0.4, high: 0.6 });
});

test("the same values give the same interval", () => {
  expect(bootstrapMean([0.1, 0.7, 0.3, 0.9])).toEqual(bootstrapMean([0.1, 0.7, 0.3, 0.9]));
});

test("no values give no estimate, and resamples without a statistic are left out", () => {
  expect(bootstrapMean([])).toBeUndefined();
  expect(bootstrap([0, 5], (sample) => sample.find((value) => value > 0))).toEqual({
    value: 5,
    low: 5,
    high: 5,
  });
});
