import { group, sort } from "d3-array";
import { z } from "zod";
import { formatDay } from "@/lib/base/format";
import { inChunks } from "@/lib/db/chunks";
import { db, write } from "@/lib/db/client";
import { readHits } from "@/lib/db/queues";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { namesOf } from "@/lib/server/accounts/user-names";
import { recordEvent } from "@/lib/server/events/record-event";
import type { Clearing } from "@/lib/watches/views";
import { hitBatches } from "./hit-batches";
import { type ProjectWatch, requireWatch, watchName } from "./watch-access";

export const clearingSchema = z.object({
  id: z.string().max(100),
  /** The last check that the person has seen. */
  round: z.int32(),
  state: z.enum(["waiting", "outside"]).default("waiting"),
  /** Only the hits of one day, or the family of one publication. */
  day: z.string().max(10).optional(),
  number: z.string().max(200).optional(),
});

/** Takes hits off a watch's queue without a verdict, for everyone. Anyone in the project can undo it. */
export async function clearHits(actor: Actor, asked: z.output<typeof clearingSchema>): Promise<void> {
  requirePerson(actor);
  const { id: watchId, projectId } = await requireWatch(actor, asked.id);
  const open = (await readHits([watchId], { open: true })).filter(
    ({ state, round }) => state === asked.state && round <= asked.round,
  );
  const isNamed = ({ day, number }: (typeof open)[number]): boolean =>
    (asked.day ?? day) === day && (asked.number ?? number) === number;
  const families = new Set(open.filter(isNamed).map(({ family }) => family));
  const hits = open.filter(({ family }) => families.has(family));
  if (hits.length === 0) return;
  await write(async (tx) => {
    const { id: clearingId } = await tx.watchClearing.create({ data: { watchId, userId: actor.userId } });
    for (const batch of hitBatches(hits))
      await tx.watchHit.updateMany({ where: { ...batch, clearingId: null }, data: { clearingId } });
  });
  await recordEvent(actor, { action: "watch.clear", project: projectId, detail: { count: families.size } });
}

export async function undoClearing(actor: Actor, watchId: string, clearingId: string): Promise<void> {
  const { projectId } = await requireWatch(actor, watchId);
  await write(async (tx) => {
    await tx.watchHit.updateMany({ where: { watchId, clearingId }, data: { clearingId: null } });
    await tx.watchClearing.deleteMany({ where: { watchId, id: clearingId } });
  });
  await recordEvent(actor, { action: "watch.clear", project: projectId, detail: { undone: true } });
}

/** The latest first. The caller has authorised the watches. */
export async function clearingsOf(
  watches: ProjectWatch[],
  { after, skip, take }: { after?: Date; skip?: number; take: number },
): Promise<Clearing[]> {
  const byId = new Map(watches.map((watch) => [watch.id, watch]));
  const all = await inChunks([...byId.keys()], (ids) =>
    db().watchClearing.findMany({ where: { watchId: { in: ids }, createdAt: { gt: after } } }),
  );
  const rows = sort(all, ({ createdAt }) => -createdAt.getTime())
    .slice(skip)
    .slice(0, take);
  const nameOf = await namesOf(rows);
  const hits = group(await readHits(rows.map(({ watchId }) => watchId)), ({ clearingId }) => clearingId);
  return rows.map(({ id, watchId, userId, createdAt }) => ({
    id,
    watch: watchName(byId.get(watchId) as ProjectWatch),
    by: nameOf(userId),
    day: formatDay(createdAt),
    families: new Set(hits.get(id)?.map(({ family }) => family)).size,
  }));
}
