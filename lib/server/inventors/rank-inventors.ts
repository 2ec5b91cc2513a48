import { withPauses } from "@/lib/base/steps";
import type { DashboardView } from "@/lib/inventors/dashboard-view";
import type { Ranking } from "@/lib/inventors/iterate";
import { type InventorProfile, profilesOf } from "@/lib/inventors/profile";
import { rankField } from "@/lib/inventors/rank-field";
import { type FieldSummary, summariseField } from "@/lib/inventors/reports/summary";
import { topInventors } from "@/lib/inventors/scores";
import type { SearchSpec } from "@/lib/query/search-spec";
import type { Actor } from "@/lib/server/access/actor";
import { loadField, type ReportProgress } from "./load-field";
import { selectField } from "./select-field";

export interface InventorRanking {
  summary: FieldSummary;
  iterations: number;
  outcome: Ranking["outcome"];
  inventors: (InventorProfile & { score: number })[];
}

/** One ranking of a field, in this process however large the field is. Pages use `getReport`. */
export async function rankInventors(
  actor: Actor,
  spec: SearchSpec,
  view: DashboardView,
  progress?: ReportProgress,
): Promise<InventorRanking> {
  const field = await loadField(actor, await selectField(actor, spec), view, progress);
  const { scores, deltas, outcome } = await withPauses(rankField(field, view.method, view));
  const top = topInventors(scores, view.top);
  const profiles = await withPauses(profilesOf(field, top));
  return {
    summary: summariseField(field),
    iterations: deltas.length,
    outcome,
    inventors: profiles.map((profile, place) => ({ ...profile, score: scores[top[place]] })),
  };
}
