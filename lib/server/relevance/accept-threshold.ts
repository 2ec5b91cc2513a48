import { AppError } from "@/lib/base/app-error";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { recordEvent } from "@/lib/server/events/record-event";
import { NOTHING_LEARNED } from "./open-relevance";
import { projectRelevance } from "./project-relevance";
import { saveSettings } from "./stored-settings";

/** Takes the set's families from this estimate up as probably relevant, or with none takes that back. It sets no verdict. */
export async function acceptThreshold(actor: Actor, project: string, threshold?: number): Promise<void> {
  requirePerson(actor);
  const { estimator, set, settings } = await projectRelevance(actor, project);
  if (threshold && !estimator) throw new AppError("invalid", NOTHING_LEARNED);
  await saveSettings(project, {
    threshold: threshold ?? null,
    ...(!settings.set && { spec: JSON.stringify(set.spec) }),
  });
  await recordEvent(actor, { action: "relevance.accept", project, detail: { threshold: threshold ?? 0 } });
}
