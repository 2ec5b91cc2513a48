import { AppError } from "@/lib/base/app-error";
import { pause } from "@/lib/base/pause";
import { NO_WORK } from "@/lib/claim-chart/apply-change";
import type { ChartReference } from "@/lib/claim-chart/chart";
import { patentPlaces } from "@/lib/claim-chart/patent-places";
import type { Subject } from "@/lib/claim-chart/subject";
import { db } from "@/lib/db/client";
import type { Actor } from "@/lib/server/access/actor";
import { namesOf } from "@/lib/server/accounts/user-names";
import { type Described, describeSources } from "./reference-facts";
import type { SourceColumn } from "./source-column";
import { type ReferenceRow, storedWork, WITH_MAPPINGS } from "./stored-work";

/** Quotations are checked against the present text and files. `row` is absent for a patent on which nobody has worked. */
export async function referenceOf(
  { facts, patent }: Described,
  row?: ReferenceRow | null,
): Promise<ChartReference> {
  if (!row) return { ...facts, ...NO_WORK };
  const work = storedWork(row, await namesOf(row.mappings));
  const quotations = work.mappings.flatMap((mapping) => mapping.quotations);
  const places = patent && quotations.length > 0 ? patentPlaces(patent) : undefined;
  const files = quotations.flatMap(({ place }) => (place.type === "page" ? place.attachment : []));
  const where = { id: { in: [...new Set(files)] } };
  const held = files.length > 0 ? await db().attachment.findMany({ where, select: { id: true } }) : [];
  for (const quotation of quotations) {
    const { place } = quotation;
    const stands =
      place.type === "page"
        ? held.some(({ id }) => id === place.attachment)
        : (places?.has(quotation) ?? true);
    if (!stands) quotation.outdated = true;
  }
  return { ...facts, ...work };
}

/** The chart's columns, in the order in which they were added. The caller has authorised the subject. */
export async function chartedReferences(actor: Actor, subject: Subject): Promise<ChartReference[]> {
  const rows = await db().chartReference.findMany({
    where: { projectId: subject.projectId, charted: true },
    include: WITH_MAPPINGS,
    orderBy: { createdAt: "asc" },
  });
  const sources = await describeSources(actor, subject, rows, true);
  const references: ChartReference[] = [];
  for (const [index, row] of rows.entries()) {
    const described = sources[index];
    if (described) references.push(await referenceOf(described, row));
    await pause();
  }
  return references;
}

/** One patent or paper with the work on it, whether or not it is on the chart. The caller has authorised both. */
export async function loadReference(
  actor: Actor,
  subject: Subject,
  source: SourceColumn,
): Promise<Pick<Described, "patent"> & { reference: ChartReference }> {
  const [described] = await describeSources(actor, subject, [source], true);
  if (!described) throw new AppError("not-found", "That reference has been deleted.");
  const where = { projectId: subject.projectId, ...source };
  const row = await db().chartReference.findFirst({ where, include: WITH_MAPPINGS });
  return { patent: described.patent, reference: await referenceOf(described, row) };
}
