import { extent, range, sum } from "d3-array";
import { inSlices } from "@/lib/base/steps";
import { buildLists } from "@/lib/math/int-lists";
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

function commonest(present: number[], counts: Int32Array, values: readonly string[], limit: number): Choice {
  const isAhead = (one: number, other: number): boolean =>
    counts[one] === counts[other] ? values[one] < values[other] : counts[one] > counts[other];
  // There may be a million inventors, and nearly all are turned away by one comparison.
  const top: number[] = [];
  for (const code of present) {
    let place = top.length;
    while (place > 0 && isAhead(code, top[place - 1])) place--;
    if (place === limit) continue;
    top.splice(place, 0, code);
    top.length = Math.min(top.length, limit);
  }
  const places = new Int8Array(values.length).fill(NOT_SHOWN);
  top.forEach((code, place) => (places[code] = place));
  return {
    shown: top.map((code) => ({ key: valueKey(values[code]), label: values[code] })),
    places,
  };
}

function yearRuns(present: number[], counts: Int32Array, values: readonly string[], limit: number): Choice {
  const years = values.map(Number);
  const [first, last] = extent(present, (code) => years[code]);
  if (first === undefined) return { shown: [], places: new Int8Array() };
  const startFor = (step: number): number =>
    Math.max(Math.floor(first / step), Math.floor(last / step) - limit + 1) * step;
  const before = (year: number): number => sum(present, (code) => (years[code] < year ? counts[code] : 0));
  const step = YEAR_STEPS.find((each) => before(startFor(each)) <= EARLY_SHARE * before(Infinity)) ?? 1;
  const start = startFor(step);
  const shown = range(start, last + 1, step).map((from) => {
    const to = from + step - 1;
    const label = from === start && first < start ? `Up to ${to}` : step === 1 ? `${from}` : `${from}–${to}`;
    return { key: valueKey(label), label };
  });
  return { shown, places: Int8Array.from(years, (year) => Math.max(0, Math.floor((year - start) / step))) };
}

/** Sorts patents into at most `limit` buckets, and the two for the rest where they are needed. */
export async function bucketize(
  { starts, codes, values }: AttributeColumn,
  limit: number,
  asYears: boolean,
): Promise<Bucketed> {
  const counts = new Int32Array(values.length);
  const present: number[] = [];
  await inSlices(codes.length, (from, to) => {
    for (let index = from; index < to; index++) if (counts[codes[index]]++ === 0) present.push(codes[index]);
  });
  const { shown, places } = (asYears ? yearRuns : commonest)(present, counts, values, limit);
  const others = shown.length;
  const unknown = others + 1;
  const patents = new Int32Array(unknown + 1);
  const lists = await buildLists(starts.length - 1, (place, own) => {
    const before = own.length;
    for (let index = starts[place]; index < starts[place + 1]; index++) {
      if (places[codes[index]] !== NOT_SHOWN) own.push(places[codes[index]]);
    }
    if (own.length === before) own.push(starts[place] === starts[place + 1] ? unknown : others);
    for (let index = before; index < own.length; index++) patents[own.items[index]]++;
  });
  const buckets = [...shown, { key: OTHERS, label: "Others" }, { key: UNKNOWN, label: "Unknown" }].map(
    (bucket, index) => ({ ...bucket, patents: patents[index] }),
  );
  return { buckets, column: { ...lists, values: buckets.map(({ key }) => key) }, distinct: present.length };
}
