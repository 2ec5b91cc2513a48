import { MAX_EVENT_PATENTS } from "@/lib/behavior/event";
import { patentNumbers } from "@/lib/db/patent-numbers";
import type { SearchSpec } from "@/lib/query/search-spec";
import type { Actor } from "@/lib/server/access/actor";
import { selectPacked } from "@/lib/server/search/select-patents";

export interface SetSummary {
  label: string;
  total: number;
  /** As many of its first numbers as an event holds. */
  numbers: string[];
}

/** The patents that a search names and the actor can see, in the search's order. */
export async function analysedSet(
  actor: Actor,
  spec: SearchSpec,
): Promise<{ ids: Int32Array; summary: SetSummary }> {
  const { ids, label } = await selectPacked(actor, spec);
  const numbers = await patentNumbers(ids.subarray(0, MAX_EVENT_PATENTS));
  return { ids, summary: { label, total: ids.length, numbers } };
}
