import { z } from "zod";
import { counted, countedFamilies, formatCount } from "@/lib/base/format";
import { searchSpecSchema } from "@/lib/query/search-spec";
import { bookmarkChangeSchema, categoryChangeSchema, VERDICT_LABELS, verdictChangeSchema } from "./marks";

export const MOST_IN_BULK = 100_000;

export const bulkChangeSchema = z.discriminatedUnion("type", [
  bookmarkChangeSchema,
  verdictChangeSchema,
  categoryChangeSchema,
]);
export type BulkChange = z.output<typeof bulkChangeSchema>;

const patentIds = z.array(z.int32()).max(MOST_IN_BULK, "At most 100,000 patents can be marked at once.");

/** Patents by their ids, or all that a search finds but for some. */
export const bulkTargetSchema = z.union([
  z.object({ patentIds }),
  z.object({ spec: searchSpecSchema, except: patentIds.default([]) }),
]);
export type BulkTarget = z.input<typeof bulkTargetSchema>;

export const bulkRequestSchema = z.object({
  /** Where the marks go. With none, to the person's own project. */
  project: z.string().max(200).optional(),
  search: z.string().max(200).optional(),
  target: bulkTargetSchema,
  change: bulkChangeSchema,
});
export type BulkRequest = z.input<typeof bulkRequestSchema>;

export interface BulkResult {
  /** Undoes it. Absent where nothing had to change. */
  id?: string;
  project: string;
  description: string;
  families: number;
  /** Of those, the ones whose marks were not yet as asked. */
  changed: number;
  /** Of those, the ones on which the person had given another verdict. */
  replaced: number;
}

export interface UndoableChange {
  id: string;
  description: string;
  day: string;
}

export interface UndoResult {
  /** Marks that were changed again since, and so were left. */
  kept: number;
}

/** As in "Verdict “No” on 5,012 families". */
export function describeBulk(change: BulkChange, families: number): string {
  const count = countedFamilies(families);
  if (change.type === "bookmark") return change.on ? `${count} added` : `Bookmarks taken off ${count}`;
  if (change.type === "category") return `${count} ${change.on ? "put in" : "taken out of"} “${change.name}”`;
  return change.verdict
    ? `Verdict “${VERDICT_LABELS[change.verdict]}” on ${count}`
    : `Verdicts cleared on ${count}`;
}

export function describeOutcome({ description, families, changed, replaced }: BulkResult): string {
  if (families === 0) return "None of these is in your collections any more.";
  if (changed === 0) return `${description}: nothing had to change.`;
  const same = changed < families ? ` ${formatCount(families - changed)} needed no change.` : "";
  const earlier = replaced > 0 ? ` This replaced ${counted(replaced, "earlier verdict")} of yours.` : "";
  return `${description}.${same}${earlier}`;
}

export function describeUndo({ kept }: UndoResult): string {
  return kept > 0 ? `Undone, but for ${counted(kept, "patent")} with a later change.` : "Undone.";
}
