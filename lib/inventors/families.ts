import { ascending, bisectRight, least, range, sort } from "d3-array";
import { inRanges, type Steps } from "@/lib/base/steps";
import { IntList } from "@/lib/math/int-list";
import { GrowingLists, type IntLists } from "@/lib/math/int-lists";
import { FLAG, hasFlag, mentionCount, type Publications } from "./publications";

export interface YearRange {
  from?: number;
  until?: number;
}

/**
 * Inventions, as the publications within a range of years describe them. Undated ones come first, then the oldest,
 * so that the families up to an earlier year are a prefix of these.
 */
export interface Families {
  /** The row of the publication that each takes its inventors from. */
  sources: Int32Array;
  /** The rows of all of each one's publications. */
  members: IntLists;
  /** The first filing, as a place in the publications' `dates`, and its year. Both are 0 where there is none. */
  dates: Int32Array;
  years: Int32Array;
  /** Families left out because a range of years is set and they have no date. */
  undated: number;
}

/** So many families are a few milliseconds' work. */
export const FAMILIES_A_STEP = 4096;

/** Publications filed after `until` are dropped first, so nothing that follows can depend on them. */
export function* findFamilies(publications: Publications, { from, until }: YearRange): Steps<Families> {
  const { firstOfFamily, nextInFamily, filed, numbers, dates, yearOfDate } = publications;
  const knownRows = (family: number): number[] => {
    const rows: number[] = [];
    for (let row = firstOfFamily[family]; row >= 0; row = nextInFamily[row])
      if (yearOfDate[filed[row]] <= (until ?? Infinity)) rows.push(row);
    return rows;
  };

  const sourceOf = new Int32Array(firstOfFamily.length);
  const byDate = dates.map((): number[] => []);
  yield* inRanges(firstOfFamily.length, FAMILIES_A_STEP, (start, end) => {
    for (let family = start; family < end; family++) {
      const rows = knownRows(family);
      if (!rows.some((row) => hasFlag(publications, row, FLAG.selected))) continue;
      sourceOf[family] = sourceAmong(publications, rows);
      byDate[firstFiling(publications, rows)].push(family);
    }
  });

  const ranged = from !== undefined || until !== undefined;
  const found = { sources: new IntList(), dates: new IntList(), years: new IntList() };
  const members = new GrowingLists();
  for (const date of sort(range(dates.length), (place) => dates[place])) {
    if (ranged && yearOfDate[date] < (from ?? 1)) continue;
    byDate[date].sort((one, other) => ascending(numbers[sourceOf[one]], numbers[sourceOf[other]]));
    for (const family of byDate[date]) {
      found.sources.push(sourceOf[family]);
      found.dates.push(date);
      found.years.push(yearOfDate[date]);
      members.add(knownRows(family));
      if (found.sources.length % FAMILIES_A_STEP === 0) yield;
    }
  }
  return {
    sources: found.sources.view(),
    members: members.view(),
    dates: found.dates.view(),
    years: found.years.view(),
    undated: ranged ? byDate[0].length : 0,
  };
}

function firstFiling({ filed, dates }: Publications, rows: number[]): number {
  let first = 0;
  for (const row of rows) {
    if (filed[row] > 0 && (first === 0 || dates[filed[row]] < dates[first])) first = filed[row];
  }
  return first;
}

/** The earliest publication that lists inventors in the patent's own order; failing that, in any order. */
function sourceAmong(publications: Publications, rows: number[]): number {
  if (rows.length === 1) return rows[0];
  const { published, dates, numbers } = publications;
  const quality = (row: number): number =>
    mentionCount(publications, row) === 0 ? 2 : Number(hasFlag(publications, row, FLAG.unordered));
  const date = (row: number): string => dates[published[row]] || "9999";
  const order = (one: number, other: number): number =>
    quality(one) - quality(other) ||
    ascending(date(one), date(other)) ||
    ascending(numbers[one], numbers[other]);
  return least(rows, order) ?? rows[0];
}

/** A view of the first families alone. */
export function firstFamilies({ sources, members, dates, years }: Families, count: number): Families {
  return {
    sources: sources.subarray(0, count),
    members: { starts: members.starts.subarray(0, count + 1), codes: members.codes },
    dates: dates.subarray(0, count),
    years: years.subarray(0, count),
    undated: 0,
  };
}

export function membersOf({ members: { starts, codes } }: Families, family: number): number[] {
  const rows: number[] = [];
  for (let at = starts[family]; at < starts[family + 1]; at++) rows.push(codes[at]);
  return rows;
}

/** The number of families in each year that has any, oldest first. */
export function familiesByYear({ years }: Families): Map<number, number> {
  const counts = new Map<number, number>();
  for (let start = bisectRight(years, 0); start < years.length;) {
    const end = bisectRight(years, years[start]);
    counts.set(years[start], end - start);
    start = end;
  }
  return counts;
}
