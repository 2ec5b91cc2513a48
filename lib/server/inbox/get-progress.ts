import { group, groups, sort } from "d3-array";
import { onPage } from "@/lib/base/on-page";
import { pause } from "@/lib/base/pause";
import { readAssigned, readDisputed } from "@/lib/db/queues";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { namesOf } from "@/lib/server/accounts/user-names";
import { listProjects } from "@/lib/server/projects/list-projects";
import { projectName } from "@/lib/server/projects/project-access";
import type { AssignmentProgress, DisputedQueue } from "@/lib/watches/views";
import { mayChange } from "./assign";
import { distinctFamilies, visibleAssignments } from "./assigned-families";
import { peopleOf } from "./project-people";

export const ASSIGNMENTS_A_PAGE = 10;

/**
 * How far assignments have come: for a lead all in the projects that they see, and for a member those that they gave
 * out. It counts verdicts, which a project shows anyway, and reads no event.
 */
export async function assignmentProgress(
  actor: Actor,
  page: number = 1,
): Promise<{ total: number; assignments: AssignmentProgress[] }> {
  requirePerson(actor);
  const all = await visibleAssignments(actor, actor.role === "lead" ? {} : { userId: actor.userId });
  const shown = onPage(all, page, ASSIGNMENTS_A_PAGE);
  const rows = await readAssigned(shown.map(({ id }) => id));
  const nameOf = await namesOf([...shown, ...rows]);
  const byAssignment = group(rows, ({ assignmentId }) => assignmentId);
  const assignments: AssignmentProgress[] = [];
  for (const assignment of shown) {
    const { id, name, project, userId, due, withdrawnAt } = assignment;
    const present = new Set((await peopleOf(project)).map((person) => person.id));
    const people = groups(byAssignment.get(id) ?? [], (row) => row.userId).map(([person, own]) => {
      const families = distinctFamilies(own);
      const done = families.filter(({ state }) => state === "done").length;
      return { id: person, name: nameOf(person), gone: !present.has(person), done, total: families.length };
    });
    assignments.push({
      ...{ id, name, project: projectName(project), by: nameOf(userId), due: due ?? undefined },
      withdrawn: withdrawnAt !== null,
      changeable: mayChange(actor, assignment),
      people: sort(people, (person) => person.name),
    });
  }
  return { total: all.length, assignments };
}

/** The projects with families on which verdicts differ. With a person, only where one of them is theirs. */
export async function disputedQueues(actor: Actor, userId?: string): Promise<DisputedQueue[]> {
  const queues: DisputedQueue[] = [];
  for (const project of await listProjects(actor)) {
    if (project.personal) continue;
    await pause();
    const families = (await readDisputed(project.id, userId)).length;
    if (families > 0) queues.push({ project, families });
  }
  return queues;
}
