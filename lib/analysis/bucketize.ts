import { extent, max, range, sum } from "d3-array";
import { highest } from "@/lib/analysis/briefing/landscape";
import { inRanges, type Steps } from "@/lib/base/steps";
import { buildRows } from "@/lib/math/sparse-rows";
import type { AttributeColumn } from "./attributes";
import { type Bucket, OTHERS, UNKNOWN, valueKey } from "./buckets";

export interface Bucketed {
  buckets: Bucket[];
  /** Each patent's buckets. Every patent is in at least one. */
  column: AttributeColumn;
  /** How many values there are in all. */
  distinct: number;
}

interface Choice {
  shown: Omit<Bucket, "patents">[];
  /** By code, the index in `shown` of the value's bucket. */
  places: Int8Array;
}

const NOT_SHOWN = -1;
const YEAR_STEPS = [1, 2, 5, 10, 20, 50, 100, 1000];
/** A few old patents share the first bucket, rather than making every bucket wider. */
const EARLY_SHARE = 0.05;
/** So do more of them, up to this share, while that bucket is not the fullest. */
const MOST_EARLY = 0.2;
/** An axis does not start with this many buckets that each hold under this share of the fullest. */
const THIN_BUCKETS = 5;
const THIN_SHARE = 0.05;

function commonest(counts: Int32Array, terms: AttributeColumn["terms"], limit: number): Choice {
  const textOf = (term: number): string => terms.at(term) ?? "";
  const top = highest(counts, limit, terms);
  const places = new Int8Array(terms.length).fill(NOT_SHOWN);
  top.forEach((code, place) => (places[code] = place));
  return {
    shown: top.map((code) => ({ key: valueKey(textOf(code)), label: textOf(code) })),
    places,
  };
}

function yearRuns(
  present: number[],
  counts: Int32Array,
  terms: AttributeColumn["terms"],
  limit: number,
): Choice {
  const years = range(terms.length).map((term) => Number(terms.at(term)));
  const [first, last] = extent(present, (code) => years[code]);
  if (first === undefined) return { shown: [], places: new Int8Array() };
  const startFor = (step: number): number =>
    Math.max(Math.floor(first / step), Math.floor(last / step) - limit + 1) * step;
  const before = (year: number): number => sum(present, (code) => (years[code] < year ? counts[code] : 0));
  const total = before(Infinity);
  const fullest = (step: number): number =>
    max(range(startFor(step) + step, last + 1, step), (from) => before(from + step) - before(from)) ?? 0;
  const mostEarly = (step: number): number =>
    Math.max(EARLY_SHARE * total, Math.min(MOST_EARLY * total, fullest(step)));
  const step = YEAR_STEPS.find((each) => before(startFor(each)) <= mostEarly(each)) ?? 1;
  const [earliest, thin, most] = [startFor(step), THIN_SHARE * fullest(step), mostEarly(step)];
  const joinsFirst = (from: number): boolean => {
    const count = before(from + step) - before(from);
    return count === 0 || (count < thin && before(from + step) <= most);
  };
  let latest = earliest;
  while (latest + step < last && joinsFirst(latest + step)) latest += step;
  const start = latest - earliest >= THIN_BUCKETS * step ? latest : earliest;
  const shown = range(start, last + 1, step).map((from) => {
    const to = from + step - 1;
    const label = from === start && first < start ? `Up to ${to}` : step === 1 ? `${from}` : `${from}–${to}`;
    return { key: valueKey(label), label };
  });
  return { shown, places: Int8Array.from(years, (year) => Math.max(0, Math.floor((year - start) / step))) };
}

/** Sorts patents into at most `limit` buckets, and the two for the rest where they are needed. */
export function* bucketize(
  { starts, indices, terms }: AttributeColumn,
  limit: number,
  asYears: boolean,
): Steps<Bucketed> {
  const counts = new Int32Array(terms.length);
  const present: number[] = [];
  yield* inRanges(indices.length, (from, to) => {
    for (let index = from; index < to; index++)
      if (counts[indices[index]]++ === 0) present.push(indices[index]);
  });
  const { shown, places } = asYears
    ? yearRuns(present, counts, terms, limit)
    : commonest(counts, terms, limit);
  const others = shown.length;
  const unknown = others + 1;
  const patents = new Int32Array(unknown + 1);
  const lists = yield* buildRows(starts.length - 1, (place, own) => {
    const before = own.length;
    for (let index = starts[place]; index < starts[place + 1]; index++) {
      if (places[indices[index]] !== NOT_SHOWN) own.push(places[indices[index]]);
    }
    if (own.length === before) own.push(starts[place] === starts[place + 1] ? unknown : others);
    for (let index = before; index < own.length; index++) patents[own.items[index]]++;
  });
  const buckets = [...shown, { key: OTHERS, label: "Others" }, { key: UNKNOWN, label: "Unknown" }].map(
    (bucket, index) => ({ ...bucket, patents: patents[index] }),
  );
  return { buckets, column: { ...lists, terms: buckets.map(({ key }) => key) }, distinct: present.length };
}
