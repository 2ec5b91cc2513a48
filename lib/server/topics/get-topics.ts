import { withPauses } from "@/lib/base/steps";
import type { DashboardView } from "@/lib/inventors/dashboard-view";
import type { InventorProfile } from "@/lib/inventors/profile";
import type { Actor } from "@/lib/server/access/actor";
import { getReport, type Pending } from "@/lib/server/inventors/get-report";
import type { SelectedField } from "@/lib/server/inventors/select-field";
import { type FieldTopics, topicNames } from "@/lib/topics/field-topics";
import { foldIn } from "@/lib/topics/topic-model";
import { inventorTexts } from "./inventor-texts";

/** Reading this many abstracts is quick enough for the web server's thread. */
const FOLD_IN_FAMILIES = 300;

/** A field's topics, with the mix of each of some inventors. Those outside the model are folded in. */
export async function getTopics(
  actor: Actor,
  selected: SelectedField,
  view: DashboardView,
  inventors: InventorProfile[],
): Promise<FieldTopics | Pending> {
  const report = await getReport(actor, selected, { name: "topics", view });
  if ("jobId" in report) return report;
  if (!report.content?.model.topics.length) return { topics: [], inventors: [], coherence: [], modelled: 0 };
  const { model, people } = report.content;
  const mixes = new Map(people.map(({ personId }, place) => [personId, model.inventors[place]]));
  const others = inventors.filter(({ personId }) => !mixes.has(personId));
  if (others.length > 0) {
    const folded = await withPauses(foldIn(model, await inventorTexts(actor, others, FOLD_IN_FAMILIES)));
    others.forEach(({ personId }, place) => mixes.set(personId, folded[place]));
  }
  const names = topicNames(model.topics);
  return {
    topics: model.topics.map((topic, place) => ({ ...topic, name: names[place] })),
    inventors: inventors
      .map(({ personId }) => mixes.get(personId))
      .map((mix) => (mix?.hasText ? mix : undefined)),
    coherence: model.coherence,
    modelled: people.length,
  };
}
