import { randomUUID } from "node:crypto";
import { AppError } from "@/lib/base/app-error";
import { formatCount } from "@/lib/base/format";
import { db, write } from "@/lib/db/client";
import { writtenNumber } from "@/lib/patent/number";
import { isEverything } from "@/lib/query/search-spec";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { recordEvent } from "@/lib/server/events/record-event";
import { findPatents, visiblePatents } from "@/lib/server/patents/find-patents";
import { liveLineId, sharedSpec } from "@/lib/server/projects/log-search";
import { workingProject } from "@/lib/server/projects/project-access";
import { selectPatents } from "@/lib/server/search/select-patents";
import {
  type Followed,
  isWholeCollection,
  MOST_FOLLOWED,
  type NewWatch,
  specOf,
  type WatchTarget,
} from "@/lib/watches/target";
import { checkWatch } from "./check-watch";
import { findMatches } from "./find-matches";
import { anchorPeople } from "./person-anchors";
import { teamData } from "./team-data";

/** Each is run after every import. */
const MOST_WATCHES = 500;

/** A pasted list, a selection or a queue may be gone tomorrow, so its numbers are kept instead. */
async function lasting(actor: Actor, followed: Followed, project: string): Promise<Followed> {
  if ("numbers" in followed) {
    const held = await findPatents(actor, followed.numbers);
    const bad = followed.numbers.find((number) => !held.has(number) && !writtenNumber(number));
    if (bad) throw new AppError("invalid", `“${bad}” is not a patent number.`);
    return { numbers: followed.numbers.map((number) => writtenNumber(number) ?? number) };
  }
  const { spec } = followed;
  if (["custom", "project", "industry", "technology"].includes(spec.kind))
    return { spec: sharedSpec(spec, project) };
  const { ids, total } = await selectPatents(actor, { ...spec, families: true }, { limit: MOST_FOLLOWED });
  if (total === 0 || total > MOST_FOLLOWED)
    throw new AppError("invalid", `A watch can follow from 1 to ${formatCount(MOST_FOLLOWED)} families.`);
  return { numbers: (await visiblePatents(actor, ids)).map(({ number }) => number) };
}

async function storedTarget(actor: Actor, target: WatchTarget, project: string): Promise<WatchTarget> {
  if (target.kind === "similar") return target;
  if (target.kind !== "search") return { kind: target.kind, of: await lasting(actor, target.of, project) };
  if (isEverything(target.spec)) throw new AppError("invalid", "Give the watch a query or a filter.");
  if (target.spec.kind === "queue") throw new AppError("invalid", "A queue cannot be watched.");
  const spec = sharedSpec(target.spec, project);
  return { kind: "search", spec, people: await anchorPeople(actor, spec) };
}

/**
 * Makes a watch, and returns its id. What matches already is no hit. Where the project has the same watch running,
 * that one's id is returned instead.
 */
export async function createWatch(actor: Actor, asked: NewWatch): Promise<string> {
  requirePerson(actor);
  const given = specOf(asked.target);
  const project = await workingProject(actor, given?.project ?? asked.project);
  const target = await storedTarget(actor, asked.target, project.id);
  const everywhere = target.kind === "search" && !asked.keepCollections && !isWholeCollection(target.spec);
  const same = { projectId: project.id, target: JSON.stringify(target), everywhere, stoppedAt: null };
  const known = await db().watch.findFirst({ where: same });
  if (known) return known.id;
  if ((await db().watch.count({ where: { projectId: project.id, stoppedAt: null } })) >= MOST_WATCHES)
    throw new AppError("invalid", `A project can have at most ${MOST_WATCHES} watches. Stop some first.`);

  const data = await teamData(actor.teamId);
  const fields = { ...same, id: randomUUID(), name: asked.name, userId: actor.userId, since: data.revision };
  const draft = { ...fields, lineId: null, checks: 0, state: "", coverage: "{}", createdAt: new Date() };
  // As the person, so that what they cannot run or see is refused with its reason.
  await findMatches({ watch: { ...draft, project }, actor, scope: data.scope });
  const lineId =
    target.kind === "search" ? await liveLineId(actor, { ...target.spec, search: given?.search }) : undefined;
  const watch = await write((tx) =>
    tx.watch.create({ data: { ...draft, lineId }, include: { project: true } }),
  );
  await checkWatch(watch, data);
  await recordEvent(actor, {
    action: "watch.add",
    project: project.id,
    search: given?.search,
    detail: { kind: target.kind },
  });
  return watch.id;
}
