import { rollups, sort } from "d3-array";
import { formatDay } from "@/lib/base/format";
import { db } from "@/lib/db/client";
import { verdictsByPerson } from "@/lib/formats/write/project-report";
import { NO_MARKS } from "@/lib/projects/marks";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { visibleCollections } from "@/lib/server/access/scope-of";
import { namesOf } from "@/lib/server/accounts/user-names";
import { getMarks } from "@/lib/server/projects/get-marks";
import { getResults } from "@/lib/server/results/get-results";
import { queueSpec, type WatchPart } from "@/lib/watches/queue";
import { specOf } from "@/lib/watches/target";
import type { HitPage, WatchView } from "@/lib/watches/views";
import { checkWatches, checkWatchesBriefly } from "./check-watches";
import { clearingsOf } from "./clear-hits";
import { hitReasons } from "./hit-reasons";
import { watchSummariser } from "./list-watches";
import { mayDelete } from "./manage-watch";
import { requireWatch, targetOf } from "./watch-access";
import { inPart, queueOf } from "./watch-hits";

const MOST_DAYS = 14;
export const CLEARINGS_A_PAGE = 5;

export async function getWatch(actor: Actor, id: string, clearingsPage: number = 1): Promise<WatchView> {
  requirePerson(actor);
  // A search can depend on marks, trees and schemes, and is quick to run.
  const isSearch = targetOf(await requireWatch(actor, id)).kind === "search";
  const checking = isSearch
    ? (await checkWatches({ id }, { force: true })) > 0
    : await checkWatchesBriefly({ id });
  const watch = await requireWatch(actor, id);
  const families = await queueOf(watch);
  const target = targetOf(watch);
  const outside = new Set(inPart(families, "outside").map(({ collectionId }) => collectionId));
  return {
    ...(await watchSummariser(actor))(watch, families),
    checking,
    madeOn: formatDay(watch.createdAt),
    round: watch.checks,
    spec: specOf(target),
    numbers: "of" in target && "numbers" in target.of ? target.of.numbers : undefined,
    outsideIn: (await visibleCollections(actor)).filter((one) => outside.has(one.id)).map(({ name }) => name),
    clearings: await clearingsOf([watch], {
      skip: (clearingsPage - 1) * CLEARINGS_A_PAGE,
      take: CLEARINGS_A_PAGE,
    }),
    clearingCount: await db().watchClearing.count({ where: { watchId: id } }),
    deletable: mayDelete(actor, watch),
  };
}

/** One page of a watch's queue, in the order in which it is screened. */
export async function getHits(
  actor: Actor,
  id: string,
  { part, day: asked, page }: { part: WatchPart; day?: string; page: number },
): Promise<HitPage> {
  const watch = await requireWatch(actor, id);
  const queue = await queueOf(watch);
  const days = rollups(
    inPart(queue, part),
    (some) => some.length,
    ({ day }) => day,
  );
  const of = days.find(([day]) => day === asked)?.[0];
  const { total, rows } = await getResults(
    actor,
    queueSpec({ type: "watch", id, part, of }, watch.projectId),
    page,
  );
  const marks = await getMarks(
    actor,
    watch.projectId,
    rows.map((row) => row.id),
  );
  const byPatent = new Map(queue.map((family) => [family.patentId, family]));
  const shown = rows.flatMap((row) => {
    const family = byPatent.get(row.id);
    return family ? { row, family } : [];
  });
  const families = shown.map(({ family }) => family);
  const reasons = await hitReasons(actor, watch, families);
  const nameOf = await namesOf(families.flatMap(({ assignees }) => assignees.map((userId) => ({ userId }))));
  const lines = shown.map(({ row, family }, place) => ({
    row,
    day: family.day,
    reason: reasons[place],
    assignedTo: family.assignees.map(nameOf),
    verdicts: verdictsByPerson({ marks: marks[row.id] ?? NO_MARKS }),
  }));
  return {
    total,
    lines,
    day: of,
    days: sort(days, ([day]) => day)
      .reverse()
      .slice(0, MOST_DAYS),
  };
}
