import { isInProjectSet, type ReferenceFilter, STANDING_LABELS } from "@/lib/projects/project-view";
import type { Actor } from "@/lib/server/access/actor";
import { getProject } from "./get-project";
import { requireProject } from "./project-access";
import { projectPatentIds } from "./project-patents";

/** A project as a set of patents, narrowed as its list is. */
export async function projectSet(
  actor: Actor,
  projectId: string,
  filter: ReferenceFilter,
): Promise<{ label: string; ids: number[] }> {
  const { name } = await requireProject(actor, projectId);
  const { standing, tag } = filter;
  if (!standing && !tag) return { label: `Project: ${name}`, ids: await projectPatentIds(actor, projectId) };
  const { references } = await getProject(actor, projectId);
  const narrowing = [standing && STANDING_LABELS[standing], tag && `#${tag}`].filter(Boolean).join(", ");
  return {
    label: `Project: ${name} (${narrowing})`,
    ids: references.filter(({ marks }) => isInProjectSet(marks, filter)).map(({ patent }) => patent.id),
  };
}
