import type { Scope } from "@/lib/db/scope";
import type { FacetName, Sort } from "@/lib/query/search-spec";
import type { CompletedName } from "@/lib/query/record-fields";
import type { Word } from "@/lib/query/tree";
import type { Condition } from "./condition";

export type { Scope };

export interface SearchRequest {
  scope: Scope;
  condition: Condition;
  /** Each narrows the hits, and the counts of every facet but its own. */
  filters: Partial<Record<FacetName, Condition>>;
  families: boolean;
  sort: Sort;
  offset: number;
  limit: number;
  /** The facets to count: the commonest `size` values of each, and its `selected` ones in any case. */
  facets: { facet: FacetName; size: number; selected: string[]; column?: GivenColumn }[];
}

/**
 * What to count in place of the index's own values of a facet: for each patent id, a list of whole numbers from 1.
 * They are selected and returned as decimal text. The arrays are in shared memory, so no thread copies them.
 */
export interface GivenColumn {
  version: string;
  /** Above every value. */
  size: number;
  starts: Int32Array;
  values: Int32Array;
  /** By patent id: equal within a family. */
  families: Int32Array;
}

export interface ValueCount {
  value: string;
  count: number;
  /** For a name: the id of the newest hit that has it, or else of the newest such record in scope. */
  example?: number;
}

export interface SearchAnswer {
  total: number;
  publications: number;
  revision: number;
  /** The page of hits, as parallel lists: a selection may hold a million. */
  ids: Int32Array;
  scores: Float32Array;
  familyHits: Int32Array;
  facets: Partial<Record<FacetName, ValueCount[]>>;
}

export type CompletionRequest = { scope: Scope; limit: number } & (
  { field: CompletedName; words: Word[] } | { field: "class"; prefix: string }
);

/** The questions that an index answers. Each takes and gives plain data, so that it can cross threads. */
export interface Questions {
  search(request: SearchRequest): SearchAnswer;
  /** For each condition, how many of the records that meet `among` meet it. */
  count(request: { scope: Scope; among: Condition; conditions: Condition[]; families: boolean }): number[];
  /** For each condition, the ids of the records that meet both it and `among`, ascending. */
  match(request: { scope: Scope; among: Condition; conditions: Condition[] }): Int32Array[];
  complete(request: CompletionRequest): ValueCount[];
  /** For each list of written numbers, the ids of the records that cite any of them. */
  citing(request: { scope: Scope; numbers: string[][] }): number[][];
  /** BM25's weight for the rarity of each word in the scope, or 0 where no record has it. */
  rarity(request: { scope: Scope; words: Word[] }): number[];
}

export type Question = keyof Questions;
export type RequestOf<Name extends Question> = Parameters<Questions[Name]>[0];
export type AnswerOf<Name extends Question> = ReturnType<Questions[Name]>;

export interface IndexState {
  revision: number;
  patents: number;
}

/** An index of the database's patents. It is derived, and can be built again at any time. */
export interface SearchEngine {
  ask<Name extends Question>(question: Name, request: RequestOf<Name>): Promise<AnswerOf<Name>>;
  /** The value of the change counter that the index has reached, or -1 until it has been built in full. */
  revision(): Promise<number>;
  /** Indexes what has changed, or waits while another process does. `isBusy`: the caller works on meanwhile. */
  catchUp(options?: { isBusy: boolean }): Promise<void>;
  /**
   * Erases what removed and corrected records left in the index's files, and gives the space back. Searches go
   * on meanwhile. It may keep the calling thread busy, so call it from a job.
   */
  purge(): Promise<void>;
  /** Builds the index from nothing, even if it is damaged. */
  rebuild(): Promise<IndexState>;
  /** Describes each way in which the index is damaged or differs from the database. */
  verify(): Promise<IndexState & { problems: string[] }>;
}
