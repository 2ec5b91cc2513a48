import type { Progress } from "@/lib/base/job-status";
import { withPauses } from "@/lib/base/steps";
import { processCache } from "@/lib/config/process-cache";
import type { YearRange } from "@/lib/inventors/families";
import { buildField, type Field } from "@/lib/inventors/field";
import type { Actor } from "@/lib/server/access/actor";
import { readPublications } from "./read-publications";
import type { SelectedField } from "./select-field";

export type ReportProgress = (progress: Progress) => void | Promise<void>;

/** A field of more publications is ranked by the worker, and a process keeps only one such in memory. */
export const LARGE_FIELD = 20_000;

export async function loadField(
  actor: Actor,
  selected: SelectedField,
  { from, until }: YearRange,
  progress?: ReportProgress,
): Promise<Field> {
  const cache =
    selected.ids.length > LARGE_FIELD
      ? processCache<{ field: Field } & YearRange>("large field", 1)
      : processCache<{ field: Field } & YearRange>("fields", 6);
  const key = `${selected.key} ${selected.revision}`;
  const kept = cache.get(key);
  if (kept && kept.from === from && kept.until === until) return kept.field;
  const publications = kept?.field.publications ?? (await readPublications(actor, selected, progress));
  const field = await withPauses(buildField(publications, { from, until }));
  cache.set(key, { field, from, until });
  return field;
}
