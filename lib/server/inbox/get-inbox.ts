import { min, sort, sum } from "d3-array";
import { formatDay } from "@/lib/base/format";
import { TEAM_PARAM } from "@/lib/base/team-href";
import { DAY_MS } from "@/lib/base/time";
import { countAssigned } from "@/lib/db/queues";
import { type Actor, type PersonActor, requirePerson } from "@/lib/server/access/actor";
import { namesOf } from "@/lib/server/accounts/user-names";
import { projectName, visibleProjectsWhere } from "@/lib/server/projects/project-access";
import { checkWatchesBriefly } from "@/lib/server/watches/check-watches";
import { clearingsOf } from "@/lib/server/watches/clear-hits";
import { coverageOf, type ProjectWatch, visibleWatches, watchName } from "@/lib/server/watches/watch-access";
import { inPart, queuedFamilies } from "@/lib/server/watches/watch-hits";
import type { AssignedQueue, Clearing, Inbox, Waiting } from "@/lib/watches/views";
import { visibleAssignments } from "./assigned-families";
import { disputedQueues } from "./get-progress";
import { countMentions } from "./mentions";

const CLEARINGS_SHOWN = { days: 7, most: 5 };

function followedWatches(actor: PersonActor): Promise<ProjectWatch[]> {
  return visibleWatches(actor, { stoppedAt: null, mutes: { none: { userId: actor.userId } } });
}

/** The most urgent first. */
async function assignedQueues(actor: PersonActor): Promise<AssignedQueue[]> {
  const { userId } = actor;
  const assignments = await visibleAssignments(actor, { withdrawnAt: null, families: { some: { userId } } });
  const nameOf = await namesOf(assignments);
  const queues: AssignedQueue[] = [];
  for (const { id, name, project, due, userId: by } of assignments) {
    const named = { id, name, project: projectName(project), by: nameOf(by) };
    queues.push({ ...named, due: due ?? undefined, ...(await countAssigned(id, userId)) });
  }
  return sort(
    queues.filter(({ waiting }) => waiting > 0),
    ({ due }) => due,
  );
}

/** A hit that has been given to someone is theirs, and no longer new to all. */
async function newHits(actor: PersonActor): Promise<Pick<Inbox, "watches" | "newFamilies">> {
  const watches = await followedWatches(actor);
  const queues = await queuedFamilies(watches, { open: true });
  const distinct = new Set<string>();
  const lines = watches.map((watch) => {
    const families = queues.get(watch.id) ?? [];
    const unassigned = inPart(families, "unassigned");
    for (const { family } of unassigned) distinct.add(`${watch.projectId} ${family}`);
    return {
      ...watchName(watch),
      families: unassigned.length,
      oldest: min(unassigned, ({ day }) => day),
      outside: inPart(families, "outside").length,
      problem: coverageOf(watch).problem,
    };
  });
  const listed = lines.filter(({ families, outside, problem }) => families + outside > 0 || problem);
  return { watches: sort(listed, ({ oldest }) => oldest), newFamilies: distinct.size };
}

async function readInbox(actor: PersonActor): Promise<Inbox> {
  return {
    assigned: await assignedQueues(actor),
    mentions: await countMentions(actor),
    disputed: await disputedQueues(actor, actor.userId),
    ...(await newHits(actor)),
  };
}

interface InboxPage extends Inbox {
  /** What has lately been cleared from the person's watches. */
  clearings: Clearing[];
  watching: number;
  /** Some watch has yet to see the latest changes. */
  checking: boolean;
}

export async function getInbox(actor: Actor): Promise<InboxPage> {
  requirePerson(actor);
  const checking = await checkWatchesBriefly({ project: visibleProjectsWhere(actor) });
  const watches = await followedWatches(actor);
  const after = new Date(Date.now() - CLEARINGS_SHOWN.days * DAY_MS);
  const clearings = await clearingsOf(watches, { after, take: CLEARINGS_SHOWN.most });
  return { ...(await readInbox(actor)), clearings, watching: watches.length, checking };
}

/** One person's counts, with addresses that open in their team. It runs no watch, so it is cheap to ask often. */
export async function getWaiting(actor: Actor): Promise<Waiting> {
  requirePerson(actor);
  const { assigned, mentions, disputed, newFamilies } = await readInbox(actor);
  const section = (name: string, count: number): { count: number; href: string } => ({
    count,
    href: `/?${TEAM_PARAM}=${actor.teamId}#${name}`,
  });
  const sections = {
    assigned: section(
      "assigned",
      sum(assigned, ({ waiting }) => waiting),
    ),
    mentioned: section("mentioned", mentions),
    disputed: section(
      "disputed",
      sum(disputed, ({ families }) => families),
    ),
    new: section("new", newFamilies),
  };
  const today = formatDay(Date.now());
  return {
    total: sum(Object.values(sections), ({ count }) => count),
    sections,
    overdue: sum(assigned, ({ due, waiting }) => (due && due < today ? waiting : 0)),
  };
}
