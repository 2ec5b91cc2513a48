import { bisector } from "d3-array";
import { selectRows } from "@/lib/db/bulk";
import { db, write } from "@/lib/db/client";
import type { RevisionSpan } from "@/lib/db/patents";
import { hitReasonSchema } from "@/lib/watches/hit-reason";
import { checkWatches } from "./check-watches";
import { hitBatches } from "./hit-batches";

/** An import, and the collection that it filled. */
export interface Arrival {
  importId: string;
  collectionId: number;
}

const byEnd = bisector((span: RevisionSpan) => span.upTo);

/** Those of the patents that an import changed or put into its collection. */
async function storedBy(ids: number[], collectionId: number, spans: RevisionSpan[]): Promise<Set<number>> {
  const isOwn = (revision: number): boolean =>
    revision > (spans[byEnd.left(spans, revision)]?.after ?? Infinity);
  const patents = await selectRows(db(), "Patent", ["id", "textRevision"], "id", ids);
  const columns = ["patentId", "collectionId", "addedRevision"] as const;
  const holdings = await selectRows(db(), "CollectionPatent", columns, "patentId", ids);
  return new Set([
    ...patents.filter(({ textRevision }) => isOwn(textRevision)).map(({ id }) => id),
    ...holdings
      .filter((held) => held.collectionId === collectionId && isOwn(held.addedRevision))
      .map(({ patentId }) => patentId),
  ]);
}

/**
 * Gives an import its share of the hits that a watch has found since `round`, whichever check found them: those on
 * records that it stored, and those on records that nobody changed, as when its names join two people.
 */
async function creditHits(
  watchId: string,
  round: number,
  { importId, collectionId }: Arrival,
  spans: RevisionSpan[],
): Promise<void> {
  const hits = await db().watchHit.findMany({
    where: { watchId, round: { gt: round }, importId: null },
    select: { watchId: true, round: true, patentId: true, reason: true },
  });
  const stored = await storedBy(
    hits.map(({ patentId }) => patentId),
    collectionId,
    spans,
  );
  const own = hits.filter(
    ({ patentId, reason }) =>
      stored.has(patentId) || hitReasonSchema.parse(JSON.parse(reason)).cause === "other",
  );
  for (const batch of hitBatches(own)) {
    const where = { ...batch, importId: null };
    await write(async (tx) => {
      await tx.watchHit.updateMany({ where: { ...where, collectionId: null }, data: { collectionId } });
      await tx.watchHit.updateMany({ where, data: { importId } });
    });
  }
}

/** Runs an import between two checks of the watches that see its collection, so that its hits are known as its own. */
export async function feedingWatches<Report extends { collectionId?: number }>(
  teamId: string | null,
  importId: string,
  runImport: (onStored: (span: RevisionSpan) => void) => Promise<Report>,
): Promise<Report & { importId: string }> {
  const where = { project: teamId ? { teamId } : { team: { fictional: false } } };
  const select = { id: true, checks: true };
  await checkWatches(where, { job: importId });
  const before = new Map(
    (await db().watch.findMany({ where, select })).map(({ id, checks }) => [id, checks]),
  );
  const spans: RevisionSpan[] = [];
  const report = await runImport((span) => spans.push(span));
  const [{ collectionId }, settled] = [report, spans.at(-1)?.upTo];
  if (collectionId !== undefined) {
    // A check gives way to one that ends first, which may have seen less.
    if ((await checkWatches(where, { settled })) > 0) await checkWatches(where, { settled });
    for (const { id } of await db().watch.findMany({ where, select }))
      await creditHits(id, before.get(id) ?? 0, { importId, collectionId }, spans);
  }
  return { ...report, importId };
}
