import { greatest, group, sort, sum } from "d3-array";
import type { Steps } from "@/lib/base/steps";
import { membersOf } from "./families";
import { type InventorField, isOrdered } from "./field";
import { citationCounts } from "./profile";
import { presentYear } from "./outlook";
import { RECENT_YEARS } from "./parameters";

export interface Employment {
  name: string;
  families: number;
  /** 0 where none of them has a date. */
  firstYear: number;
  lastYear: number;
}

/** The families behind each count of a track record. */
export interface RecordParts<Part> {
  families: Part;
  /** The earliest of those that share a priority, where these count once. Otherwise all. */
  inventions: Part;
  /** Those whose order of inventors is known, and those of them that name one of these people first. */
  ordered: Part;
  first: Part;
  /** The inventions of the recent years, and of as many years before them. */
  recent: Part;
  before: Part;
}

/** What a person or a team has done in a field. */
export interface TrackRecord extends RecordParts<number> {
  /** Absent where the records say nothing of citations. */
  citations?: number;
  /** The year of each dated family, oldest first. */
  years: number[];
  /** The first of the recent years. */
  recentFrom: number;
  /** The present one first, then the others by their families. */
  employers: Employment[];
}

export function firstRecentYear(field: InventorField): number {
  return presentYear(field) - RECENT_YEARS + 1;
}

/** The organisations that own a family. */
export function employersOn({ publications, families }: InventorField, family: number): string[] {
  for (const id of [families.sources[family], ...membersOf(families, family)]) {
    const names = publications.columns.employers.at(id);
    if (names.length > 0) return names;
  }
  return [];
}

/** `families` are all that name any of the `inventors`, oldest first. */
export function recordParts(
  field: InventorField,
  inventors: readonly number[],
  families: number[],
  recentFrom: number,
): RecordParts<number[]> {
  const { filings, inventions: inventionOf } = field;
  const { years } = field.families;
  const inventions = inventionOf
    ? [...group(families, (family) => inventionOf[family]).values()].map(([earliest]) => earliest)
    : families;
  const ordered = families.filter((family) => isOrdered(field, family));
  const dated = inventions.filter((family) => years[family] > 0);
  return {
    ...{ families, inventions, ordered },
    first: ordered.filter((family) => inventors.includes(filings.inventors[filings.starts[family]])),
    recent: dated.filter((family) => years[family] >= recentFrom),
    before: dated.filter(
      (family) => years[family] < recentFrom && years[family] >= recentFrom - RECENT_YEARS,
    ),
  };
}

/** One joint filing does not change an employer, so the present one has most of the last two years' families. */
function employments(field: InventorField, families: number[]): Employment[] {
  const held = families.flatMap((family) =>
    employersOn(field, family).map((name) => ({ name, year: field.families.years[family] })),
  );
  const all = [...group(held, ({ name }) => name)].map(([name, own]) => ({
    name,
    families: own.length,
    firstYear: own.find(({ year }) => year > 0)?.year ?? 0,
    lastYear: own[own.length - 1].year,
  }));
  const latest = held.filter(({ year }) => year >= held[held.length - 1].year - 1).reverse();
  const present = greatest(
    group(latest, ({ name }) => name),
    ([, own]) => own.length,
  )?.[0];
  return sort(all, ({ name, families: count }) => (name === present ? -Infinity : -count));
}

/** Returns a function that gives the track record of some inventors, from those of `among` that name any of them. */
export function* trackRecords(
  field: InventorField,
  among: number[],
): Steps<(inventors: readonly number[], families: number[]) => TrackRecord> {
  const [citationsOf, recentFrom] = [yield* citationCounts(field, among), firstRecentYear(field)];
  return (inventors, families) => {
    const parts = recordParts(field, inventors, families, recentFrom);
    const citations = families.flatMap((family) => citationsOf(family) ?? []);
    return {
      families: families.length,
      inventions: parts.inventions.length,
      ordered: parts.ordered.length,
      first: parts.first.length,
      recent: parts.recent.length,
      before: parts.before.length,
      citations: citations.length > 0 ? sum(citations) : undefined,
      years: families.map((family) => field.families.years[family]).filter((year) => year > 0),
      recentFrom,
      employers: employments(field, families),
    };
  };
}
