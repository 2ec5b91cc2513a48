import { bisectRight } from "d3-array";
import { type Steps } from "@/lib/base/steps";
import { unpackDate } from "@/lib/corpus/dates";
import { termRows, type Terms } from "@/lib/corpus/terms";
import { singleRows } from "@/lib/math/sparse-rows";
import { FieldCitations } from "./citations";
import { type Families, findFamilies, firstFamilies, type YearRange } from "./families";
import { buildNetwork, firstPatents, type InventorNetwork } from "./network";
import type { COUNTINGS } from "./parameters";
import { findInventions, oncePerInvention } from "./priorities";
import type { Publications } from "./publications";

/** The patents that a ranking is over, one per family. */
export interface InventorField {
  /** Of every year. */
  publications: Publications;
  families: Families;
  /** Who is named on what. Its patents are `families`, and its inventors are `people`. */
  filings: InventorNetwork;
  /** What is ranked: the same, but with each person on each invention once where `inventions` is set. */
  network: InventorNetwork;
  /** Where applications that share a priority count once: for each family, the earliest of them. */
  inventions?: Int32Array;
  /** Person ids, by inventor. */
  people: Terms;
  citations: FieldCitations;
  from?: number;
  /** The year after which nothing was looked at. */
  until?: number;
}

export interface FieldOptions extends YearRange {
  /** What counts once. By default, a family. */
  count?: (typeof COUNTINGS)[number];
}

export function* buildField(
  publications: Publications,
  { from, until, count }: FieldOptions = {},
): Steps<InventorField> {
  const { columns } = publications;
  const families = yield* findFamilies(publications, { from, until });
  const { sources } = families;
  // Terms are numbered in order of first appearance, and so are a network's inventors.
  const teams = yield* termRows(columns.people, singleRows(sources));
  const { network: filings } = buildNetwork(
    teams,
    teams.terms.length,
    (family) => columns.inventorsUnordered.at(sources[family]) === 1,
  );
  const citations = new FieldCitations(columns, families);
  const inventions = count === "priority" ? yield* findInventions(columns, families) : undefined;
  const network = inventions ? yield* oncePerInvention(filings, inventions) : filings;
  return {
    publications,
    families,
    filings,
    network,
    inventions,
    people: teams.terms,
    citations,
    from,
    until,
  };
}

/** The field as it stood at the end of an earlier year. Its inventors keep their numbers. */
export function fieldAtYear(field: InventorField, year: number): InventorField {
  const patentCount = bisectRight(field.families.years, year);
  const earlier = firstPatents(field.network, patentCount);
  const inventorCount = earlier.inventors.reduce((count, inventor) => Math.max(count, inventor + 1), 0);
  return {
    ...field,
    families: firstFamilies(field.families, patentCount),
    filings: { ...firstPatents(field.filings, patentCount), inventorCount },
    network: { ...earlier, inventorCount },
    until: year,
  };
}

/** The date of a family's first filing. */
export function dateOfFamily({ families }: InventorField, family: number): string | undefined {
  return unpackDate(families.dates[family]);
}

/** False where the source loses the order of a family's inventors, and it has several. */
export function isOrdered({ publications: { columns }, families }: InventorField, family: number): boolean {
  const source = families.sources[family];
  return !columns.inventorsUnordered.at(source) || columns.people.count(source) <= 1;
}
