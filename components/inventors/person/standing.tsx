import type { ReactNode } from "react";
import { formatCount, formatPercent } from "@/lib/base/format";
import { COMPARED_METHODS, METHOD_LABELS } from "@/lib/inventors/parameters";
import type { RankedInventor } from "@/lib/inventors/reports/overview";
import { yearSpan } from "../field-notes";
import { rankRangeText } from "../ranking-table";

export function Standing({ inventor }: { inventor: RankedInventor }): ReactNode {
  const { families, first, ordered, citations, years, ranks, rankRange } = inventor;
  const facts = [
    ["Families", formatCount(families)],
    ["Named first", ordered > 0 && formatPercent(first / ordered)],
    ["Citations received", citations !== undefined && formatCount(citations)],
    ["Active", yearSpan(years.at(0), years.at(-1))],
    ...COMPARED_METHODS.map((method) => [`Rank: ${METHOD_LABELS[method]}`, formatCount(ranks[method])]),
    ["Rank: other weights", rankRangeText(rankRange)],
  ];
  return (
    <dl className="grid grid-cols-3 justify-between gap-x-4 sm:flex sm:flex-wrap sm:gap-x-8 gap-y-2 rounded-lg border bg-surface px-4 py-3">
      {facts
        .filter(([, value]) => value)
        .map(([term, value]) => (
          <div key={String(term)}>
            <dt className="text-xs text-muted">{term}</dt>
            <dd className="text-base font-semibold tabular-nums">{value}</dd>
          </div>
        ))}
    </dl>
  );
}
