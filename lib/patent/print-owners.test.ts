import fc from "fast-check";
import { expect, test } from "vitest";
import { PrintOwners } from "./print-owners";

test("it answers as a map does, however its prints collide and however far it grows", () => {
  const half = fc.integer({ min: -4, max: 4 }).map((value) => value << 6);
  fc.assert(
    fc.property(fc.array(fc.tuple(half, half, fc.nat(9)), { size: "large" }), (entries) => {
      const [owners, expected] = [new PrintOwners(), new Map()];
      for (const [low, high, owner] of entries) {
        expect(owners.get(low, high)).toBe(expected.get(`${low} ${high}`) ?? -1);
        owners.set(low, high, owner);
        expected.set(`${low} ${high}`, owner);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
