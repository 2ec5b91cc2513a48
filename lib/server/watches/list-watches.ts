import { max, min, sort } from "d3-array";
import { formatDay } from "@/lib/base/format";
import { onPage } from "@/lib/base/on-page";
import { db } from "@/lib/db/client";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { requireProject, visibleProjectsWhere } from "@/lib/server/projects/project-access";
import { targetLabel } from "@/lib/watches/target";
import type { WatchSummary } from "@/lib/watches/views";
import { checkWatchesBriefly } from "./check-watches";
import { coverageOf, type ProjectWatch, targetOf, visibleWatches, watchName } from "./watch-access";
import { inPart, type QueuedFamily, queuedFamilies } from "./watch-hits";

export const WATCHES_A_PAGE = 25;

/** Sums up watches for one reader. The caller has authorised them. */
export async function watchSummariser(
  actor: Actor,
): Promise<(watch: ProjectWatch, families: QueuedFamily[]) => WatchSummary> {
  requirePerson(actor);
  const collections = await db().collection.findMany({
    where: { id: { in: (await scopeOf(actor)).collections } },
    orderBy: { name: "asc" },
  });
  const mutes = await db().watchMute.findMany({ where: { userId: actor.userId } });
  return (watch, families) => {
    const coverage = coverageOf(watch);
    const covered = collections.filter(({ id }) => coverage.collections?.includes(id) ?? true);
    const fedAt = max(covered, (collection) => collection.fedAt ?? collection.createdAt);
    const waiting = inPart(families, "waiting");
    return {
      ...watchName(watch),
      kind: targetLabel(targetOf(watch)),
      coverage,
      limitedTo: coverage.collections && covered.map(({ name }) => name),
      fedOn: fedAt && formatDay(fedAt),
      counts: {
        waiting: waiting.length,
        unassigned: inPart(waiting, "unassigned").length,
        judged: inPart(families, "judged").length,
        cleared: inPart(families, "cleared").length,
        outside: inPart(families, "outside").length,
      },
      oldest: min(waiting, ({ day }) => day),
      stopped: watch.stoppedAt !== null,
      muted: mutes.some(({ watchId }) => watchId === watch.id),
    };
  };
}

/** One page of a project's watches, or of all that the person sees. Stopped ones come last. */
export async function listWatches(
  actor: Actor,
  { projectId, page = 1 }: { projectId?: string; page?: number } = {},
): Promise<{ total: number; watches: WatchSummary[] }> {
  requirePerson(actor);
  if (projectId) await requireProject(actor, projectId);
  await checkWatchesBriefly({ projectId, project: visibleProjectsWhere(actor) });
  const all = await visibleWatches(actor, { projectId });
  const shown = onPage(
    sort(all, ({ stoppedAt }) => stoppedAt !== null),
    page,
    WATCHES_A_PAGE,
  );
  const [queues, summarise] = [await queuedFamilies(shown), await watchSummariser(actor)];
  return { total: all.length, watches: shown.map((watch) => summarise(watch, queues.get(watch.id) ?? [])) };
}
