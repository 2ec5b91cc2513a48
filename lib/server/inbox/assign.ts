import { groups, rollup, sort } from "d3-array";
import { AppError } from "@/lib/base/app-error";
import { countedFamilies, formatCount, formatDay } from "@/lib/base/format";
import { DAY_MS } from "@/lib/base/time";
import { upsertRows } from "@/lib/db/bulk";
import { write } from "@/lib/db/client";
import { readJudges } from "@/lib/db/queues";
import { currentIds } from "@/lib/db/visible-patents";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { recordEvent } from "@/lib/server/events/record-event";
import { findPatents } from "@/lib/server/patents/find-patents";
import { workingProject } from "@/lib/server/projects/project-access";
import { publicationsOf } from "@/lib/server/projects/publications";
import { selectPatents } from "@/lib/server/search/select-patents";
import { type Assigned, MOST_ASSIGNED, type NewAssignment, shareOut } from "@/lib/watches/assignment";
import { type ProjectAssignment, requireAssignment, waitingWithPeople } from "./assigned-families";
import { peopleOf } from "./project-people";

/** Days are in UTC, so the day before is still today for some. */
function requireFuture(due: string): void {
  if (due && due < formatDay(Date.now() - DAY_MS))
    throw new AppError("invalid", `The due date, ${due}, has passed.`);
}

async function chosenFamilies(
  actor: Actor,
  { spec, numbers }: NewAssignment,
  limit: number,
): Promise<{ ids: number[]; total: number; name: string }> {
  if (!numbers) return selectPatents(actor, { ...spec, families: true }, { limit });
  const ticked = await publicationsOf(await scopeOf(actor), [
    ...(await findPatents(actor, numbers)).values(),
  ]);
  const ids = groups(
    sort(ticked, ({ number }) => number),
    ({ family }) => family,
  ).map(([, [{ id }]]) => id);
  return { ids, total: ids.length, name: `Selection of ${countedFamilies(ids.length)}` };
}

/** Hands a set's families to people who can open its project. */
export async function assign(actor: Actor, asked: NewAssignment): Promise<Assigned> {
  requirePerson(actor);
  const { spec, sharing, due } = asked;
  const project = await workingProject(actor, spec.project ?? asked.project);
  const people = (await peopleOf(project)).map(({ id }) => id).filter((id) => asked.people.includes(id));
  if (people.length < new Set(asked.people).size)
    throw new AppError("invalid", "Someone whom you chose cannot open this project.");
  if (people.length === 0) throw new AppError("invalid", "Choose at least one person.");
  requireFuture(due);
  const most = Math.floor(MOST_ASSIGNED / (sharing === "each" ? people.length : 1));
  const { ids, total, name: setName } = await chosenFamilies(actor, asked, most);
  if (total > most) {
    const limit = `At most ${formatCount(most)} families can be assigned at once in this way`;
    throw new AppError("invalid", `${limit}, and this set has ${formatCount(total)}.`);
  }
  if (total === 0) throw new AppError("invalid", "There is nothing here to assign.");

  const assigned = await write(async (tx): Promise<Assigned> => {
    // Under the lock, so that two people who share out one queue do not both deal it.
    const scope = await scopeOf(actor);
    const current = await currentIds(scope, ids);
    const all = ids.flatMap((id) => current.get(id) ?? []);
    const familyOf = new Map((await publicationsOf(scope, all)).map(({ id, family }) => [id, family ?? -1]));
    const spared = new Set((await publicationsOf(scope, asked.except)).map(({ family }) => family));
    const held = all.filter((id) => !spared.has(familyOf.get(id)));
    const waiting = await waitingWithPeople(project);
    const judges = rollup(
      await readJudges(project.id),
      (same) => same.map(({ userId }) => userId),
      ({ family }) => family,
    );
    const waitsWith = (id: number): string[] => waiting.get(familyOf.get(id) ?? -1) ?? [];
    const judgedBy = (id: number): string[] => judges.get(familyOf.get(id) ?? -1) ?? [];
    const free = held.filter((id) =>
      sharing === "each" ? people.some((one) => !waitsWith(id).includes(one)) : waitsWith(id).length === 0,
    );
    if (free.length === 0) {
      throw new AppError(
        "conflict",
        `${total === 1 ? "This family waits" : `These ${countedFamilies(total)} wait`} with someone already. Withdraw that assignment, or choose “Each of them reads all” for a second opinion.`,
      );
    }
    const dealt = shareOut(free, people, (person, id) => judgedBy(id).includes(person));
    const name = asked.name || setName.slice(0, 120);
    const { id: assignmentId } = await tx.assignment.create({
      data: { projectId: project.id, userId: actor.userId, name, due: due || null },
    });
    const rows = free.flatMap((id, position) => {
      const needs = sharing === "each" || judgedBy(id).length > 0 ? "own" : "any";
      const readers =
        sharing === "each" ? people.filter((one) => !waitsWith(id).includes(one)) : [dealt[position]];
      return readers.map((userId) => [assignmentId, userId, id, position, needs]);
    });
    await upsertRows(
      tx,
      "AssignedFamily",
      ["assignmentId", "userId", "patentId"],
      ["position", "needs"],
      rows,
    );
    return { id: assignmentId, families: free.length, skipped: held.length - free.length };
  });
  const detail = { count: assigned.families, people: people.length };
  await recordEvent(actor, { action: "queue.assign", project: project.id, search: spec.search, detail });
  return assigned;
}

export function mayChange(actor: Actor, { userId }: ProjectAssignment): boolean {
  return actor.role === "lead" || userId === actor.userId;
}

/** Withdraws or restores an assignment, or moves its date. Verdicts stay. */
export async function changeAssignment(
  actor: Actor,
  id: string,
  { withdrawn, due }: { withdrawn?: boolean; due?: string },
): Promise<void> {
  const assignment = await requireAssignment(actor, id);
  if (!mayChange(actor, assignment))
    throw new AppError("forbidden", "Only the person who assigned it, or a lead, can change an assignment.");
  if (due) requireFuture(due);
  const data = {
    ...(withdrawn !== undefined && { withdrawnAt: withdrawn ? new Date() : null }),
    ...(due !== undefined && { due: due || null }),
  };
  await write((tx) => tx.assignment.updateMany({ where: { id }, data }));
  await recordEvent(actor, { action: "queue.change", project: assignment.projectId });
}
