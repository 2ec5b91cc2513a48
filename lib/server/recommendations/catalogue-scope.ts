import { pause } from "@/lib/base/pause";
import { db } from "@/lib/db/client";
import { currentRevision } from "@/lib/db/patents";
import { type Corrections, NO_CORRECTIONS } from "@/lib/patent/people/corrections";
import { operator } from "@/lib/server/access/actor";
import { type VisibleCollection, visibleCollections } from "@/lib/server/access/visible-collections";
import { teamCorrections } from "@/lib/server/people/team-corrections";

/** Raise it when the shape or the meaning of a stored catalogue or fit changes. */
export const MODEL_FORMAT = 3;
const REVISIONS_AT_ONCE = 5000;

/** The patents that a team sees. Teams that see the library alone have the same scope. */
export interface CatalogueScope {
  name: string;
  teamId: string | null;
  collectionIds: number[];
  corrections: Corrections;
  key: string;
  /** The library's part of a team's own scope. */
  library?: CatalogueScope;
}

/** The scope's key and the change counter when a catalogue was made. */
export interface CatalogueState {
  scope: string;
  revision: number;
}

function scopeOf(
  teamId: string | null,
  collections: VisibleCollection[],
  corrections: Corrections,
): CatalogueScope {
  const collectionIds = collections.map(({ id }) => id).sort((first, second) => first - second);
  const key = JSON.stringify([collectionIds, corrections.version]);
  return { name: `catalogue:${teamId ?? "library"}`, teamId, collectionIds, corrections, key };
}

export async function catalogueScope(teamId: string): Promise<CatalogueScope> {
  const collections = await visibleCollections(operator(teamId));
  const corrections = await teamCorrections({ teamId });
  const shared = collections.filter((collection) => !collection.teamId);
  const library = shared.length > 0 ? scopeOf(null, shared, NO_CORRECTIONS) : undefined;
  if (library && shared.length === collections.length && !corrections.version) return library;
  return { ...scopeOf(teamId, collections, corrections), library };
}

/** The revisions after `since` and up to `until`, in ranges short enough to be asked for between requests. */
export async function* revisionRanges(
  since: number,
  until: number,
): AsyncGenerator<{ gt: number; lte: number }> {
  for (let gt = since; gt < until; gt += REVISIONS_AT_ONCE) {
    yield { gt, lte: Math.min(until, gt + REVISIONS_AT_ONCE) };
    await pause();
  }
}

/** Another team's import leaves a catalogue current. The state's revision is moved on past such changes. */
export async function isCatalogueCurrent(state: CatalogueState, scope: CatalogueScope): Promise<boolean> {
  if (state.scope !== scope.key) return false;
  for await (const revision of revisionRanges(state.revision, await currentRevision())) {
    const changed = await db().patent.findFirst({
      where: { revision, collections: { some: { collectionId: { in: scope.collectionIds } } } },
      select: { id: true },
      orderBy: { revision: "desc" },
    });
    if (changed) return false;
    state.revision = revision.lte;
  }
  return true;
}
