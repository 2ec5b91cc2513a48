import { withPauses } from "@/lib/base/steps";
import { MAX_EVENT_PATENTS } from "@/lib/behavior/event";
import { groupByFamily } from "@/lib/corpus/families";
import { inNumberOrder, numberOf, ORDER_COLUMNS } from "@/lib/corpus/number-order";
import { rowCount, type Rows, singleRows } from "@/lib/math/sparse-rows";
import type { OwnerRole, SearchSpec } from "@/lib/query/search-spec";
import type { Actor } from "@/lib/server/access/actor";
import type { Corpus } from "@/lib/server/corpus/corpus";
import { openCorpus } from "@/lib/server/corpus/open-corpus";
import { askInOrder } from "@/lib/server/relevance/ask-in-order";
import { type ResolvedSearch, resolveSearch } from "@/lib/server/search/resolve-search";
import { type SearchScope, searchScope } from "@/lib/server/search/search-scope";

export interface SetSummary {
  label: string;
  total: number;
  /** As many of its first numbers as an event holds. */
  numbers: string[];
}

export interface AnalysedSet {
  corpus: Corpus;
  /** What is counted: the ids of each family's hits, or else of each publication alone. */
  units: Rows;
  /** Whom the search counts as owners. */
  ownerRole?: OwnerRole;
  summary: SetSummary;
  /** The project whose marks are charted. */
  project?: string;
}

export type SetSearch = SearchScope & ResolvedSearch;

/** A set's search, by publication. Resolving one can take a ranking, so do it once for all that is asked of it. */
export async function setSearch(actor: Actor, spec: SearchSpec): Promise<SetSearch> {
  return { ...(await searchScope(actor)), ...(await resolveSearch(actor, { ...spec, families: false })) };
}

/** The patents that a search names and the actor can see, in the search's order or in that of their numbers. */
export async function analysedSet(
  actor: Actor,
  spec: SearchSpec,
  order: "search" | "number",
  resolved?: SetSearch,
): Promise<AnalysedSet> {
  const { scope, condition, filters, description } = resolved ?? (await setSearch(actor, spec));
  const request = { scope, condition, filters, families: false, offset: 0, limit: Infinity, facets: [] };
  const { ids: found } = await askInOrder(actor, spec, request);
  const label = description.name;
  const corpus = await openCorpus(scope);
  const columns = await corpus.read("family", ...ORDER_COLUMNS);
  const unitsOf = async (ids: Int32Array): Promise<Rows> =>
    spec.families ? (await withPauses(groupByFamily(columns, ids))).members : singleRows(ids);
  const ids = corpus.among(found);
  const listed = await unitsOf(ids);
  const units = order === "search" ? listed : await unitsOf(await withPauses(inNumberOrder(columns, ids)));
  const total = rowCount(units);
  const firsts = listed.starts.subarray(0, Math.min(total, MAX_EVENT_PATENTS));
  const numbers = Array.from(firsts, (start) => numberOf(columns, listed.indices[start]));
  return { corpus, units, project: spec.project, ownerRole: spec.owners, summary: { label, total, numbers } };
}
