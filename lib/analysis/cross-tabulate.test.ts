import fc from "fast-check";
import { expect, it } from "vitest";
import { hasCode } from "@/lib/math/int-lists";
import { bucketize } from "./bucketize";
import { CodedLists } from "./coded-lists";
import { crossTabulate } from "./cross-tabulate";

function column(patents) {
  const lists = new CodedLists();
  for (const values of patents) lists.add(values.map(String));
  return lists.view();
}
const counts = ({ buckets }) => buckets.map(({ label, patents }) => `${label}: ${patents}`);

it("keeps the commonest values, and accounts for the rest", async () => {
  const bucketed = await bucketize(column([["b", "a"], ["a", "d"], ["c"], []]), 2, false);
  expect(counts(bucketed)).toEqual(["a: 2", "b: 1", "Others: 1", "Unknown: 1"]);
  expect(bucketed.distinct).toBe(4);
});

it("keeps empty years, and widens years to periods when there are too many", async () => {
  expect(counts(await bucketize(column([[2001], [2003]]), 5, true)).slice(0, -2)).toEqual([
    "2001: 1",
    "2002: 0",
    "2003: 1",
  ]);
  expect(counts(await bucketize(column([[2001], [2009]]), 2, true)).slice(0, -2)).toEqual([
    "2000–2004: 1",
    "2005–2009: 1",
  ]);
});

it("does not let one old patent widen every period", async () => {
  const years = [[1920], ...Array(30).fill([2010]), [2011]];
  expect(counts(await bucketize(column(years), 3, true)).slice(0, -2)).toEqual([
    "Up to 2009: 1",
    "2010: 30",
    "2011: 1",
  ]);
});

it("counts in each cell exactly the patents that are in its buckets, and misses none", async () => {
  const values = fc.uniqueArray(fc.constantFrom(..."abcde"), { maxLength: 3 });
  const year = fc.array(fc.integer({ min: 1900, max: 2030 }), { maxLength: 1 });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(year, values, values), { maxLength: 30 }), async (patents) => {
      const axes = await Promise.all(
        [0, 1, 2].map(
          async (axis) => (await bucketize(column(patents.map((own) => own[axis])), 3, axis === 0)).column,
        ),
      );
      const covered = new Set();
      for (const { at, patents: count } of await crossTabulate(axes)) {
        const inside = [...patents.keys()].filter((place) =>
          axes.every((each, axis) => hasCode(each, place, at[axis])),
        );
        expect(inside).toHaveLength(count);
        for (const place of inside) covered.add(place);
      }
      expect(covered.size).toBe(patents.length);
    }),
    { seed: 1 },
  );
});
