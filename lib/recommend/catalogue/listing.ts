import type { SparseRows } from "@/lib/math/sparse-rows";
import type { Names } from "./name-table";

export const TRAIT_KINDS = ["words", "classes", "subclasses", "inventors", "references"] as const;
export type TraitKind = (typeof TRAIT_KINDS)[number];
export type ByKind<Value> = Record<TraitKind, Value>;

export function byKind<Value>(valueOf: (kind: TraitKind) => Value): ByKind<Value> {
  return Object.fromEntries(TRAIT_KINDS.map((kind) => [kind, valueOf(kind)])) as ByKind<Value>;
}

/** Some whole families, as they are stored. Inventions are numbered in the order of their first publications. */
export interface Listing {
  /** Columns, in ascending order of id. */
  publications: Record<"ids" | "inventions" | "families" | "fingerprints", Int32Array>;
  /** For each publication its own number and then its other spellings, among the names of references. */
  spellings: SparseRows;
  /** For each invention, the publication with the most text, which stands for it. */
  leads: Int32Array;
  rows: ByKind<SparseRows>;
}

/** All the patents of some collections, as they were at one time. */
export interface BaseListing extends Listing {
  names: ByKind<Names>;
  /** For each trait, how many inventions have it, also those whose rows had no room for it. */
  counts: ByKind<Int32Array>;
}

/** The families that differ from a base's, to be laid over it. */
export interface Amendment extends Listing {
  /** The base's inventions that these replace, or that are gone. */
  dropped: Int32Array;
  /** Those that the base lacks, numbered on from its own. */
  names: ByKind<Names>;
}
