import { difference } from "d3-array";
import { chunks } from "@/lib/db/chunks";
import { db } from "@/lib/db/client";
import { heldPatentIds } from "@/lib/db/held-patent-ids";
import { currentRevision, patentsHeldBy } from "@/lib/db/patents";
import { correctablePatents } from "@/lib/recommend/catalogue/affected-patents";
import { publicationWithId } from "@/lib/recommend/catalogue/catalogue";
import { fingerprint } from "@/lib/recommend/catalogue/catalogue-entry";
import { amendmentLimit } from "./amendment-limit";
import { type CatalogueScope, revisionRanges } from "./catalogue-scope";
import { readEntries } from "./read-entries";
import type { StoredBase } from "./stored-base";

/** The patents that are new to a base, gone from it or different, and their families then and now. */
export interface Changes {
  ids: Set<number>;
  families: Set<number>;
}

/** The ids of the patents that may have changed, a batch at a time. Some are other teams'. */
async function* suspects({ builtFrom, value }: StoredBase, scope: CatalogueScope): AsyncGenerator<number[]> {
  const [before, now] = [builtFrom.collectionIds, scope.collectionIds];
  yield* chunks([...(await heldPatentIds([...difference(now, before), ...difference(before, now)]))]);
  if (builtFrom.corrections !== scope.corrections.version) {
    yield* chunks([...value.corrected, ...correctablePatents(value, scope.corrections)]);
  }
  for await (const revision of revisionRanges(builtFrom.revision, await currentRevision())) {
    yield (await db().patent.findMany({ where: { revision }, select: { id: true } })).map(({ id }) => id);
  }
}

/** How the scope's patents differ from the base's. Undefined if that is too much for an amendment. */
export async function findChanges(base: StoredBase, scope: CatalogueScope): Promise<Changes | undefined> {
  const { ids, families, fingerprints } = base.value.publications;
  const changes: Changes = { ids: new Set(), families: new Set() };
  const note = (id: number, listed?: number, family?: number): void => {
    changes.ids.add(id);
    if (listed !== undefined) changes.families.add(families[listed]);
    if (family !== undefined) changes.families.add(family);
  };
  for await (const batch of suspects(base, scope)) {
    const unsettled = new Set(batch.filter((id) => !changes.ids.has(id)));
    const held = await patentsHeldBy(scope.collectionIds, unsettled);
    for await (const entries of readEntries([...held], scope.corrections)) {
      for (const entry of entries) {
        const listed = publicationWithId(base.value, entry.id);
        if (listed === undefined || fingerprints[listed] !== fingerprint(entry))
          note(entry.id, listed, entry.family);
        unsettled.delete(entry.id);
      }
    }
    for (const id of unsettled) {
      const listed = publicationWithId(base.value, id);
      if (listed !== undefined) note(id, listed);
    }
    if (changes.ids.size > amendmentLimit(ids.length)) return undefined;
  }
  return changes;
}
