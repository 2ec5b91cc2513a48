import { processCache } from "@/lib/config/process-cache";
import { heldPatentIds } from "@/lib/db/held-patent-ids";
import { currentRevision } from "@/lib/db/patents";
import { joinCorpus } from "@/lib/quality/corpus";
import { type CorpusPart, QUALITY_SEGMENTS } from "@/lib/quality/quality-columns";
import { type QualityTable, qualityTable } from "@/lib/quality/quality-table";
import type { Actor } from "@/lib/server/access/actor";
import { visibleCollectionIds } from "@/lib/server/access/visible-collections";
import { readSegments } from "./read-segments";

export interface CorpusQuality {
  table: QualityTable;
  /** By patent id, or −1. */
  places: Int32Array;
}

const MOST_KEPT = 3;

async function measure(collectionIds: number[], revision: number): Promise<CorpusQuality> {
  const held = await heldPatentIds(collectionIds);
  const places = new Int32Array((held.at(-1) ?? 0) + 1).fill(-1);
  const isHeld = new Uint8Array(places.length);
  for (let index = 0; index < held.length; index++) isHeld[held[index]] = 1;
  const parts: CorpusPart[] = [];
  let size = 0;
  for await (const { ids, columns, rows } of readSegments(QUALITY_SEGMENTS, held, revision)) {
    // A stored block also holds other teams' patents.
    const own = rows.filter((row) => isHeld[ids[row]]);
    for (const row of own) places[ids[row]] = size++;
    parts.push({ columns, rows: own });
  }
  return { table: await qualityTable(await joinCorpus(parts.splice(0))), places };
}

/**
 * The quality of every patent that the actor can see. Cohorts come from all of them, so a patent scores the same
 * in any result set. The table is kept until a patent changes.
 */
export async function corpusQuality(actor: Actor): Promise<CorpusQuality> {
  const collectionIds = await visibleCollectionIds(actor);
  const revision = await currentRevision();
  const kept = processCache<{ revision: number; quality: Promise<CorpusQuality> }>("quality", MOST_KEPT);
  const key = collectionIds.join();
  let entry = kept.get(key);
  if (entry?.revision !== revision)
    kept.set(key, (entry = { revision, quality: measure(collectionIds, revision) }));
  return entry.quality.catch((error: unknown) => {
    kept.delete(key);
    throw error;
  });
}
