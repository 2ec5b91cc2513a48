import { isAppError } from "@/lib/base/app-error";
import { currentRevision } from "@/lib/db/patents";
import type { IndexState } from "@/lib/search/engine";
import { searchEngine } from "@/lib/search/search-engine";
import { type Actor, requireAdmin } from "@/lib/server/access/actor";

let meanwhile: Promise<void> | undefined;

/**
 * Resolves once the index has every change that was committed before the call. Never call it within `write`.
 * An engine that cannot be reached does not fail the change: it catches up at the next search.
 */
export async function updateIndex(): Promise<void> {
  const engine = searchEngine();
  await meanwhile;
  try {
    if ((await engine.revision()) !== (await currentRevision())) await engine.catchUp();
  } catch (error) {
    if (!isAppError(error) || error.code !== "unavailable") throw error;
    console.warn(`The changes are stored, but not yet indexed. ${error.message}`);
  }
}

/** Lets indexing overlap a long run of changes. It is cheap to call often. End the run with `updateIndex`. */
export function updateIndexMeanwhile(leastBacklog: number = 4000): void {
  const engine = searchEngine();
  const work = async (): Promise<void> => {
    while ((await currentRevision()) - (await engine.revision()) >= leastBacklog)
      await engine.catchUp({ isBusy: true });
  };
  // `updateIndex` meets the same failure, and reports it.
  meanwhile ??= work()
    .catch(() => undefined)
    .finally(() => (meanwhile = undefined));
}

export function rebuildIndex(actor: Actor): Promise<IndexState> {
  requireAdmin(actor);
  return searchEngine().rebuild();
}
