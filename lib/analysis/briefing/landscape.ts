import type { AttributeColumn } from "@/lib/analysis/attributes";
import { inRanges, type Steps } from "@/lib/base/steps";
import { rowCount, type Rows } from "@/lib/math/sparse-rows";
import type { Periods } from "./periods";

/** For each family, some distinct values, as places among `terms` and `names`. */
export interface Grouping extends Rows {
  /** What names a value in an address. */
  terms: string[];
  names: string[];
}

/** What a set is made of: a project's categories, or else the clusters that its wording and classes fall into. */
export interface Subjects extends Grouping {
  kind: "categories" | "clusters";
  /** For each category, the name at the top of its branch of the tree, unless it stands alone. */
  branches?: (string | undefined)[];
  /** How many families are in a category by the learner's guess. */
  guessed?: number;
}

/** The facts about a set's families that a briefing is computed from. Each array has a place for each family. */
export interface Landscape {
  size: number;
  /** Of the earliest priority or filing in the whole family, and of its earliest publication. 0 is unknown. */
  filingYears: Int32Array;
  publicationYears: Int32Array;
  /** The median from one to the other. NaN is unknown. */
  lagMonths: number;
  /** Undefined where too few families have a filing date. */
  periods?: Periods;
  owners: Grouping;
  offices: Grouping;
  /** The offices at which a publication is in force or pending, in the same numbering. */
  livingOffices: Grouping;
  /** 1 for a family with such a publication, else 0, or NaN where no status is known. */
  living: Float64Array;
  /** NaN is unknown. */
  citations: Float64Array;
  citationsFrom: "source" | "collections";
  /** The publications in each family, and how many of them the records give by number. */
  sizes: Int32Array;
  listed: Int32Array;
}

/** A field that fewer of the families have than this says nothing about the set. */
const LEAST_COVERAGE = 0.25;

export function isCovered(known: number, size: number): boolean {
  return known > 0 && known >= LEAST_COVERAGE * size;
}

export function countWhere(size: number, test: (family: number) => unknown): number {
  let count = 0;
  for (let family = 0; family < size; family++) if (test(family)) count++;
  return count;
}

export function countKnown(values: Float64Array): number {
  return countWhere(values.length, (family) => !Number.isNaN(values[family]));
}

export function countGrouped({ starts }: Rows): number {
  return countWhere(starts.length - 1, (family) => starts[family + 1] > starts[family]);
}

/** For each value, the sum of its families' weights. */
export function* totals(
  grouping: Grouping,
  weight: (family: number) => number | boolean = () => 1,
): Steps<Float64Array> {
  const { starts, indices, terms } = grouping;
  const sums = new Float64Array(terms.length);
  yield* inRanges(rowCount(grouping), (from, to) => {
    for (let family = from; family < to; family++) {
      const amount = Number(weight(family)) || 0;
      for (let entry = starts[family]; entry < starts[family + 1]; entry++) sums[indices[entry]] += amount;
    }
  });
  return sums;
}

/** The places with the highest scores above 0, the highest first. Ties go by name, or else by place. */
export function highest(
  scores: ArrayLike<number>,
  limit: number,
  names?: AttributeColumn["terms"],
): number[] {
  const nameOf = (place: number): string => names?.at(place) ?? "";
  const isAhead = (one: number, other: number): boolean =>
    scores[one] === scores[other] ? nameOf(one) < nameOf(other) : scores[one] > scores[other];
  // There may be a million inventors, and nearly all are turned away by one comparison.
  const top: number[] = [];
  for (let place = 0; place < scores.length; place++) {
    if (!(scores[place] > 0)) continue;
    let rank = top.length;
    while (rank > 0 && isAhead(place, top[rank - 1])) rank--;
    if (rank === limit) continue;
    top.splice(rank, 0, place);
    top.length = Math.min(top.length, limit);
  }
  return top;
}
