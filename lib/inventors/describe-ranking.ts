import { counted, countedFamilies } from "@/lib/base/format";
import type { DashboardView } from "./dashboard-view";
import { METHOD_LABELS, type RankingParameters } from "./parameters";
import { yearSpan } from "./reasons";
import type { FieldSummary } from "./reports/summary";
import type { SearchSpec } from "@/lib/query/search-spec";

/** The search, with its collections and whether it has other filters. */
export function fieldName(
  label: string,
  spec: SearchSpec,
  collections: { id: number; name: string }[],
): string {
  const { collection = [], ...others } = spec.filters;
  const names = collections.filter(({ id }) => collection.includes(String(id))).map(({ name }) => name);
  return `${label}${names.length > 0 ? ` in ${names.join(", ")}` : ""}${Object.keys(others).length > 0 ? ", filtered" : ""}`;
}

export function fieldSize({ inventors, families, firstYear, lastYear }: FieldSummary): string {
  const years = yearSpan(firstYear, lastYear);
  return `${counted(inventors, "inventor")} on ${countedFamilies(families)}${years && `, ${years}`}`;
}

export function weightsText(weights: RankingParameters): string {
  const { alpha, beta, gamma, coInventorWeight, patentWeight, threshold, maxIterations } = weights;
  return `α ${alpha}, β ${beta}, γ ${gamma}, co-inventors ${coInventorWeight}, patents ${patentWeight}; threshold ${threshold}, at most ${counted(maxIterations, "iteration")}`;
}

export function countingText({ families, inventions }: FieldSummary): string {
  if (inventions === undefined) return "Each family counts, even where several share a priority.";
  if (inventions === families) return "Each family counts once. The records show none that share a priority.";
  return `Applications that share a priority count once: ${countedFamilies(families)} make ${counted(inventions, "invention")}.`;
}

export function yearsText({ from, until }: DashboardView): string {
  return (
    [from && `first filed from ${from}`, until && `filed until ${until}`].filter(Boolean).join(", ") || "all"
  );
}

export function filtersText({ active, at, topic, newcomers }: DashboardView): string {
  return [
    active && `active since ${active}`,
    at && `employer “${at}”`,
    topic && `topic “${topic}”`,
    newcomers && "newcomers",
  ]
    .filter(Boolean)
    .join(", ");
}

/** What a file says of the ranking that it holds, so that it stands alone. */
export function rankingFacts(field: string, view: DashboardView, summary: FieldSummary): [string, string][] {
  return [
    ["Field", field],
    ["Size of the field", fieldSize(summary)],
    ["Years", yearsText(view)],
    ["Method", METHOD_LABELS[view.method]],
    ["Weights", weightsText(view)],
    ["Counting", countingText(summary)],
    ["Filters", filtersText(view) || "none"],
  ];
}
