import { type AnalysisView, chartAxes } from "@/lib/analysis/analysis-view";
import { attempt } from "@/lib/base/result";
import { db } from "@/lib/db/client";
import { MARK_FIELDS } from "@/lib/query/coded-fields";
import { parseQuery } from "@/lib/query/parse-query";
import { allLeaves } from "@/lib/query/positive-leaves";
import type { SearchSpec } from "@/lib/query/search-spec";
import type { Actor } from "@/lib/server/access/actor";
import { requireAssignment } from "@/lib/server/inbox/assigned-families";
import { workingProject } from "@/lib/server/projects/project-access";
import { requireWatch } from "@/lib/server/watches/watch-access";
import { parseQueue } from "@/lib/watches/queue";

const isMark = (field: string): boolean => field === "guessed" || Object.hasOwn(MARK_FIELDS, field);

/** Outside a project, marks are those of a person's own, which mean something else to each colleague. */
async function usesOwnMarks(
  { project, text, dialect, coded = {}, hideDecided }: SearchSpec,
  view?: AnalysisView,
): Promise<boolean> {
  if (project) return false;
  const filtered = Object.entries(coded).flatMap(([field, values]) => (values.length > 0 ? field : []));
  // The search itself refuses a query that cannot be read, and says where.
  const parsed = await attempt(() => parseQuery(text, dialect));
  const asked = (parsed.ok ? allLeaves(parsed.value.tree) : []).flatMap((leaf) =>
    leaf.type === "coded" ? leaf.field : [],
  );
  const charted =
    view?.view === "2d" || view?.view === "3d" ? chartAxes(view).map(({ attribute }) => attribute) : [];
  return hideDecided || [...filtered, ...asked, ...charted].some(isMark);
}

async function queueProject(actor: Actor, ref: string): Promise<string> {
  const { type, id } = parseQueue(ref);
  if (type === "disputed") return id;
  return (await (type === "watch" ? requireWatch(actor, id) : requireAssignment(actor, id))).projectId;
}

/** The ids of the projects whose references, marks, log or queues decide what a chart shows. */
export async function projectsDrawnOn(
  actor: Actor,
  spec: SearchSpec,
  view?: AnalysisView,
): Promise<string[]> {
  const { kind, project = "", ref = "" } = spec;
  const ids = [project, kind === "queue" ? await queueProject(actor, ref) : ref];
  if (await usesOwnMarks(spec, view)) ids.push((await workingProject(actor)).id);
  const projects = await db().project.findMany({
    where: { teamId: actor.teamId ?? "", id: { in: ids } },
    select: { id: true },
  });
  return projects.map(({ id }) => id);
}
