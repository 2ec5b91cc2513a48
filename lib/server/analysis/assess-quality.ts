import type { AnalysisView } from "@/lib/analysis/analysis-view";
import { patentReference } from "@/lib/analysis/patent-details";
import {
  QUALITY_PAGE_SIZE,
  type QualityAssessment,
  type QualityRow,
} from "@/lib/analysis/quality-assessment";
import { pause } from "@/lib/base/pause";
import { qualityProfile } from "@/lib/quality/quality-table";
import { knownCounts, sortedByQuality } from "@/lib/quality/ranked-set";
import type { SearchSpec } from "@/lib/query/search-spec";
import type { Actor } from "@/lib/server/access/actor";
import { findPatents, visiblePatents } from "@/lib/server/patents/find-patents";
import { analysedSet, type SetSummary } from "./analysed-set";
import { type CorpusQuality, corpusQuality } from "./corpus-quality";

const BATCH = 250;

async function qualityRows(
  actor: Actor,
  { table, places }: CorpusQuality,
  ids: Iterable<number>,
): Promise<QualityRow[]> {
  return (await visiblePatents(actor, [...ids])).flatMap((patent) => {
    const place = places[patent.id];
    return place >= 0 ? { ...patentReference(patent), ...qualityProfile(table, place) } : [];
  });
}

async function rankedSet(
  actor: Actor,
  spec: SearchSpec,
  view: AnalysisView,
): Promise<{ summary: SetSummary; quality: CorpusQuality; places: Int32Array; sortedIds: Int32Array }> {
  const { summary, ids } = await analysedSet(actor, spec);
  const quality = await corpusQuality(actor);
  const places = ids.map((id) => quality.places[id] ?? -1);
  const sortedIds = (await sortedByQuality(quality.table, places, view)).map((index) => ids[index]);
  return { summary, quality, places, sortedIds };
}

/** One page of a set's quality table, and the profile that is open. */
export async function assessQuality(
  actor: Actor,
  spec: SearchSpec,
  view: AnalysisView,
): Promise<SetSummary & QualityAssessment> {
  const { summary, quality, places, sortedIds } = await rankedSet(actor, spec, view);
  const page = Math.max(1, Math.min(view.page, Math.ceil(sortedIds.length / QUALITY_PAGE_SIZE)));
  const rows = await qualityRows(
    actor,
    quality,
    sortedIds.slice((page - 1) * QUALITY_PAGE_SIZE, page * QUALITY_PAGE_SIZE),
  );
  const chosen = await findPatents(actor, view.profile ? [view.profile] : []);
  const profile = (await qualityRows(actor, quality, chosen.values())).at(0);
  return { ...summary, page, rows, profile, known: await knownCounts(quality.table, places) };
}

/** The whole table in the same order, a batch at a time. */
export async function allQualityRows(
  actor: Actor,
  spec: SearchSpec,
  view: AnalysisView,
): Promise<SetSummary & { batches: AsyncIterable<QualityRow[]> }> {
  const { summary, quality, sortedIds } = await rankedSet(actor, spec, view);
  async function* batches(): AsyncGenerator<QualityRow[]> {
    for (let start = 0; start < sortedIds.length; start += BATCH) {
      yield qualityRows(actor, quality, sortedIds.subarray(start, start + BATCH));
      await pause();
    }
  }
  return { ...summary, batches: batches() };
}
