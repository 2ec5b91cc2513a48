import { AppError } from "@/lib/base/app-error";
import { parseQuery } from "@/lib/query/parse-query";
import { allLeaves, type QueryLeaf } from "@/lib/query/positive-leaves";
import type { SearchSpec } from "@/lib/query/search-spec";
import { wholeSet } from "@/lib/relevance/settings";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { recordEvent } from "@/lib/server/events/record-event";
import { workingProject } from "@/lib/server/projects/project-access";
import { resolveForLearning } from "@/lib/server/search/resolve-search";
import { findSet, type PatentSet } from "./open-relevance";
import { readSettings, saveSettings } from "./stored-settings";

const isVerdict = (leaf: QueryLeaf): boolean => leaf.type === "coded" && leaf.field === "verdict";

/** Why a list cannot be a project's set, if it cannot. */
export function setRefusal({ spec, ids }: PatentSet): string | undefined {
  if (
    ["sample", "queue"].includes(spec.kind) ||
    spec.standing ||
    // A project's own list drops what is rejected.
    (spec.kind === "project" && !spec.tag) ||
    allLeaves(parseQuery(spec.text, spec.dialect, { hasLog: true }).tree).some(isVerdict)
  )
    return "This list changes with the verdicts, so it cannot be the set.";
  return ids.length === 0 ? "This list is empty, so it cannot be the set." : undefined;
}

/**
 * Makes a list the set that its project screens. A threshold and a sample belong to their set, and go with it. With
 * `ifNone`, a set that a colleague has chosen meanwhile stays.
 */
export async function chooseSet(actor: Actor, list: SearchSpec, { ifNone = false } = {}): Promise<void> {
  requirePerson(actor);
  const { id: project } = await workingProject(actor, list.project);
  const spec = wholeSet({ ...list, project });
  const { set } = await readSettings(project);
  if (set && (ifNone || JSON.stringify(set) === JSON.stringify(spec))) return;
  const refusal = setRefusal(await findSet(actor, spec, resolveForLearning));
  if (refusal) throw new AppError("invalid", refusal);
  await saveSettings(project, { spec: JSON.stringify(spec), threshold: null, sample: null });
  await recordEvent(actor, { action: "relevance.set", project, search: list.search });
}
