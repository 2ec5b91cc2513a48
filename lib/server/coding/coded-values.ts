import { AppError } from "@/lib/base/app-error";
import { pushTo } from "@/lib/base/push-to";
import type { Verdict } from "@/lib/behavior/event";
import { readMarkGroups } from "@/lib/db/project-marks";
import { type Standing, STANDING_LABELS, standingOf, STANDINGS } from "@/lib/projects/project-view";
import { type CodedField, isColumnField } from "@/lib/query/coded-fields";
import type { Actor } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { filledCategories } from "@/lib/server/categories/category-families";
import { storedCategories } from "@/lib/server/categories/stored-categories";
import { requireProject, workingProject } from "@/lib/server/projects/project-access";
import { columnValues } from "./own-columns";

export interface CodedValue {
  value: string;
  label: string;
  /** The patents that have it. For a mark, each stands for its family. */
  ids: number[];
  /** Of those, the ones that are only guessed to. */
  guessed?: number[];
  /** How many are above it in a tree. */
  depth?: number;
}

/** The project whose marks a search reads: the one that it names, or else the person's own. */
export async function markedProject(actor: Actor, project: string | undefined): Promise<string> {
  if (!project && !actor.userId) {
    throw new AppError(
      "invalid",
      "Verdicts, categories and notes belong to a project. Name one with --project.",
    );
  }
  return (await (project ? requireProject(actor, project) : workingProject(actor))).id;
}

/** A publication of each family that anyone has bookmarked, by how the family stands. */
export async function familiesByStanding(projectId: string): Promise<Map<Standing, number[]>> {
  const marked = new Map<number, { id: number; verdicts: Verdict[] }>();
  for (const { verdict, ids, families } of await readMarkGroups<{ verdict: Verdict | null }>(
    "Bookmark",
    ["verdict"],
    projectId,
  )) {
    families.forEach((family, at) => {
      const known = marked.get(family) ?? { id: ids[at], verdicts: [] };
      if (verdict) known.verdicts.push(verdict);
      marked.set(family, known);
    });
  }
  const byStanding = new Map<Standing, number[]>();
  for (const { id, verdicts } of marked.values()) pushTo(byStanding, standingOf(verdicts), id);
  return byStanding;
}

async function categoryValues(actor: Actor, projectId: string): Promise<CodedValue[]> {
  const categories = await filledCategories(actor, projectId, await storedCategories(projectId));
  return categories.map(({ name, within, families }) => {
    const members = [...families.values()];
    return {
      value: name,
      label: name,
      depth: within.length,
      ids: members.map(({ patentId }) => patentId),
      guessed: members.filter(({ source }) => source === "guess").map(({ patentId }) => patentId),
    };
  });
}

/** All the values of a field, for filters, their counts, charts and sorting alike. */
export async function codedValues(
  actor: Actor,
  project: string | undefined,
  field: CodedField,
): Promise<CodedValue[]> {
  if (isColumnField(field)) {
    const values = await columnValues(await scopeOf(actor), field);
    return Array.from(values, ([value, ids]) => ({ value, label: value, ids }));
  }
  const projectId = await markedProject(actor, project);
  if (field === "category") return categoryValues(actor, projectId);
  if (field === "note") {
    const noted = await readMarkGroups<{ projectId: string }>("Note", ["projectId"], projectId);
    return [{ value: "any", label: "Has a note", ids: noted.flatMap(({ ids }) => ids) }];
  }
  const families = await familiesByStanding(projectId);
  return STANDINGS.filter((standing) => standing !== "open").map((value) => ({
    value,
    label: STANDING_LABELS[value],
    ids: families.get(value) ?? [],
  }));
}
