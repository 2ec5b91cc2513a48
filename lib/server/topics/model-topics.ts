import { type Steps, withPauses } from "@/lib/base/steps";
import type { YearRange } from "@/lib/inventors/families";
import type { InventorField } from "@/lib/inventors/field";
import { DEFAULT_PARAMETERS } from "@/lib/inventors/parameters";
import { type Author, authorsOf } from "@/lib/inventors/profile";
import { rankField } from "@/lib/inventors/rank-field";
import { topInventors } from "@/lib/inventors/scores";
import type { Actor } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { openCorpus } from "@/lib/server/corpus/open-corpus";
import { loadField, type ReportProgress } from "@/lib/server/inventors/load-field";
import type { SelectedField } from "@/lib/server/inventors/select-field";
import { TOPIC_COLUMNS } from "@/lib/topics/evidence";
import { inventorMixes } from "@/lib/topics/inventor-mixes";
import type { LdaOptions } from "@/lib/topics/lda";
import { fitTopicModel, type InventorTopics, type TopicModel } from "@/lib/topics/topic-model";
import { type FittedTopics, fitTopics } from "./fit-topics";
import { inventorTexts } from "./inventor-texts";

export const MODELLED_INVENTORS = 100;
const FAMILIES_PER_INVENTOR = 20;

export interface TopicOptions extends LdaOptions, YearRange {
  /** The model of Du, Yao and Li (2015), in place of the field's topics. */
  paper?: boolean;
}

/** The field's topics before any lead's edit, and the top inventors' mixes of them. */
export interface FieldModel extends Pick<FittedTopics, "learned" | "counts" | "found" | "coherence"> {
  inventors: InventorTopics[];
}

export interface ModelledTopics {
  model: TopicModel | FieldModel;
  /** In the order of the model's inventors. */
  people: Pick<Author, "personId" | "id" | "name">[];
}

/** The top inventors under the default rules, so that changing the weights leaves the topics alone. */
export function* modelledInventors(field: InventorField, count: number): Steps<Author[]> {
  const { scores } = yield* rankField(field, "rules", DEFAULT_PARAMETERS);
  return yield* authorsOf(field, topInventors(scores, count));
}

export async function modelTopics(
  actor: Actor,
  selected: SelectedField,
  inventors: Author[],
  options: TopicOptions,
  progress?: ReportProgress,
): Promise<ModelledTopics> {
  await progress?.({ label: "Finding topics" });
  return {
    model: options.paper
      ? await paperModel(actor, inventors, options, progress)
      : await fieldModel(actor, selected, inventors, options),
    people: inventors.map(({ personId, id, name }) => ({ personId, id, name })),
  };
}

async function fieldModel(
  actor: Actor,
  selected: SelectedField,
  inventors: Author[],
  { topics, from, until }: TopicOptions,
): Promise<FieldModel> {
  const corpus = await openCorpus(await scopeOf(actor));
  let ids = corpus.among(selected.ids);
  if (from !== undefined || until !== undefined) {
    const { families, publications } = await loadField(actor, selected, { from, until });
    ids = corpus.among(families.members.indices.filter((id) => publications.isSelected[id]));
  }
  const { learned, counts, found, coherence } = await fitTopics(actor, {
    corpus,
    ids,
    queried: selected.queried,
    topics,
  });
  const texts = inventors.map(({ textIds }) => [...corpus.among(Int32Array.from(textIds))]);
  const mixes = await withPauses(
    inventorMixes(await corpus.read(...TOPIC_COLUMNS), { learned, counts }, texts),
  );
  return { learned, counts, found, coherence, inventors: mixes };
}

async function paperModel(
  actor: Actor,
  inventors: Author[],
  options: LdaOptions,
  progress?: ReportProgress,
): Promise<TopicModel> {
  const budget = FAMILIES_PER_INVENTOR * Math.max(MODELLED_INVENTORS, inventors.length);
  const steps = fitTopicModel(await inventorTexts(actor, inventors, budget), options);
  let step = steps.next();
  for (; !step.done; step = steps.next())
    await progress?.({ label: "Finding topics", done: step.value, total: 1 });
  return step.value;
}
