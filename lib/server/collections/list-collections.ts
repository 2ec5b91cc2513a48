import type { CollectionSummary } from "@/lib/base/collection-summary";
import { OPEN_STATES } from "@/lib/base/job-status";
import { db } from "@/lib/db/client";
import type { Actor } from "@/lib/server/access/actor";
import { visibleCollectionIds } from "@/lib/server/access/visible-collections";
import { mayChangeCollection } from "./collection-access";

export function removalKey(id: number): string {
  return `remove-collection:${id}`;
}

export async function listCollections(actor: Actor): Promise<CollectionSummary[]> {
  const visible = new Set(await visibleCollectionIds(actor));
  const collections = await db().collection.findMany({
    where: { OR: [{ teamId: null }, { teamId: actor.teamId }] },
    orderBy: { name: "asc" },
  });
  const removals = await db().job.findMany({
    where: { state: { in: OPEN_STATES } },
    select: { id: true, key: true },
  });
  return Promise.all(
    collections
      .filter(({ id }) => visible.has(id))
      .map(async ({ id, name, teamId, createdAt }) => ({
        id,
        name,
        library: teamId === null,
        patents: await db().collectionPatent.count({ where: { collectionId: id } }),
        createdAt,
        mayChange: mayChangeCollection(actor, teamId),
        removalJobId: mayChangeCollection(actor, teamId)
          ? removals.find(({ key }) => key === removalKey(id))?.id
          : undefined,
      })),
  );
}
