import { bisectLeft } from "d3-array";
import { rowOf, type SparseRows } from "@/lib/math/sparse-rows";
import { Tally } from "@/lib/math/tally";
import { numberBase } from "@/lib/patent/number";
import { derived } from "../derived";
import type { Listing } from "./listing";
import { idOfName, nameAt, nameCount, type Names } from "./name-table";

export const NOT_HELD = -1;

/** Traits of one kind, such as words or classes. Each invention's row is weighted by rarity, to length 1. */
export interface Traits {
  rows: SparseRows;
  names: Names;
  /** For each trait, the inventions that have it. */
  bearers: SparseRows;
}

/**
 * What the recommenders know about the patents that one team can see. They count in inventions, which are
 * families numbered from 0, so that an application and its grant are one thing.
 */
export interface Catalogue extends Omit<Listing, "rows"> {
  /** For each number among the names of references, the publication that it names, or `NOT_HELD`. */
  owners: Int32Array;
  /** For each invention, its publications. */
  members: SparseRows;
  words: Traits;
  classes: Traits;
  subclasses: Omit<Traits, "bearers">;
  inventors: Traits;
  /** Everything cited, also what is not in the catalogue. */
  references: Traits;
  cites: SparseRows;
  citers: SparseRows;
}

export function inventionCount(catalogue: Catalogue): number {
  return catalogue.leads.length;
}

function ownerOf({ references, owners }: Catalogue, spelling: string): number | undefined {
  const id = idOfName(references.names, spelling);
  return id === undefined || owners[id] === NOT_HELD ? undefined : owners[id];
}

export function publicationOf(catalogue: Catalogue, number: string): number | undefined {
  return ownerOf(catalogue, number) ?? ownerOf(catalogue, numberBase(number));
}

/** Numbers that the catalogue lacks are left out. */
export function inventionsOf(catalogue: Catalogue, numbers: readonly string[]): number[] {
  const found = numbers.flatMap((number) => publicationOf(catalogue, number) ?? []);
  return [...new Set(found.map((publication) => catalogue.publications.inventions[publication]))];
}

/** Working space with a slot for each trait. Whoever takes it clears it first. */
export const traitTally = derived(({ names }: Traits) => new Tally(nameCount(names)));

const talliesOf = derived<Catalogue, Map<string, Tally>>(() => new Map());

/** Working space with a slot for each invention, kept between requests. Whoever takes it clears it first. */
export function inventionTally(catalogue: Catalogue, purpose: string): Tally {
  const tallies = talliesOf(catalogue);
  const tally = tallies.get(purpose) ?? new Tally(inventionCount(catalogue));
  tallies.set(purpose, tally);
  return tally;
}

export function publicationNumber({ references, spellings }: Catalogue, publication: number): string {
  return nameAt(references.names, spellings.indices[spellings.starts[publication]]);
}

export function leadNumber(catalogue: Catalogue, invention: number): string {
  return publicationNumber(catalogue, catalogue.leads[invention]);
}

export function publicationWithId(
  { publications: { ids } }: Pick<Listing, "publications">,
  id: number,
): number | undefined {
  const publication = bisectLeft(ids, id);
  return ids[publication] === id ? publication : undefined;
}

/** Ids that the catalogue lacks are left out. */
export function publicationsWithIds(catalogue: Catalogue, ids: readonly number[]): number[] {
  return ids.flatMap((id) => publicationWithId(catalogue, id) ?? []);
}

export function inventionsWithIds(catalogue: Catalogue, ids: readonly number[]): number[] {
  return [
    ...new Set(publicationsWithIds(catalogue, ids).map((one) => catalogue.publications.inventions[one])),
  ];
}

export function publicationsOf({ members }: Catalogue, invention: number): number[] {
  return [...rowOf(members, invention).indices];
}
