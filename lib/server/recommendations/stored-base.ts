import { withPauses } from "@/lib/base/steps";
import { processCache } from "@/lib/config/process-cache";
import { modelStamp, type StoredModel } from "@/lib/db/fitted-models";
import { heldPatentIds } from "@/lib/db/held-patent-ids";
import { loadLargeModel, saveLargeModel } from "@/lib/db/large-models";
import { currentRevision } from "@/lib/db/patents";
import type { JobContext } from "@/lib/jobs/definition";
import { CatalogueBuilder } from "@/lib/recommend/catalogue/catalogue-builder";
import type { BaseListing } from "@/lib/recommend/catalogue/listing";
import { type CatalogueScope, MODEL_FORMAT } from "./catalogue-scope";
import { readEntries } from "./read-entries";

interface BaseSource {
  format: number;
  name: string;
  collectionIds: number[];
  /** The version of the corrections. */
  corrections: string;
  revision: number;
}

/** `corrected` has the ids of the patents whose people the corrections changed. */
export type StoredBase = StoredModel<BaseSource, BaseListing & { corrected: Int32Array }>;

const bases = (): ReturnType<typeof processCache<StoredBase>> => processCache("catalogue bases", 8);

export async function loadBase(name: string, version: string): Promise<StoredBase | undefined> {
  const cached = bases().get(name);
  if (cached?.version === version) return cached;
  const stored: StoredBase | undefined = await loadLargeModel(name, version);
  if (stored) bases().set(name, stored);
  return stored;
}

export async function latestBase(name: string): Promise<StoredBase | undefined> {
  const stamp = await modelStamp<Partial<BaseSource>>(name);
  return stamp?.builtFrom.format === MODEL_FORMAT ? loadBase(name, stamp.version) : undefined;
}

/** Reads every patent of the scope, and stores the result. The caller holds the lease on the scope's name. */
export async function buildBase(
  scope: CatalogueScope,
  progress?: JobContext["progress"],
): Promise<StoredBase> {
  const { name, collectionIds, corrections } = scope;
  const revision = await currentRevision();
  const ids = await heldPatentIds(collectionIds);
  const builder = new CatalogueBuilder();
  const corrected: number[] = [];
  let done = 0;
  for await (const entries of readEntries(ids, corrections)) {
    await progress?.({ label: "Reading patents", done, total: ids.length });
    for (const entry of entries) {
      builder.add(entry);
      if (entry.isCorrected) corrected.push(entry.id);
    }
    done += entries.length;
  }
  const value = { ...(await withPauses(builder.finish())), corrected: Int32Array.from(corrected) };
  const source = { format: MODEL_FORMAT, name, collectionIds, corrections: corrections.version, revision };
  const saved = await saveLargeModel(scope, source, value);
  bases().set(name, saved);
  return saved;
}
