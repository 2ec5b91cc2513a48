import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactElement } from "react";
import { Link, TextLink } from "@/components/ui/link";
import { TableFrame } from "@/components/ui/table";
import { analysisHref, type AnalysisView } from "@/lib/analysis/analysis-view";
import type { QualityAssessment } from "@/lib/analysis/quality-assessment";
import { formatCount } from "@/lib/base/format";
import { INDICATOR_NAMES, INDICATORS } from "@/lib/quality/indicators";
import type { SearchSpec } from "@/lib/query/search-spec";
import { indicatorText } from "./indicator-text";

interface Place {
  spec: SearchSpec;
  view: AnalysisView;
}

function SortHeading({ spec, view, by }: Place & Pick<AnalysisView, "by">): ReactElement {
  const { label, meaning } =
    by === "composite"
      ? { label: "Composite", meaning: "The mean of the known percentiles" }
      : INDICATORS[by];
  const isCurrent = view.by === by;
  const Arrow = view.order === "up" ? ArrowUp : ArrowDown;
  const order = isCurrent && view.order === "down" ? "up" : "down";
  return (
    <th
      scope="col"
      className="text-right"
      aria-sort={isCurrent ? (view.order === "up" ? "ascending" : "descending") : undefined}
    >
      <Link
        href={analysisHref(spec, { ...view, by, order, page: 1 })}
        scroll={false}
        title={meaning}
        className={`inline-flex min-h-6 items-end gap-0.5 hover:text-ink ${isCurrent ? "text-ink" : ""}`}
      >
        {isCurrent && <Arrow aria-hidden className="mb-0.5 size-3 shrink-0" />}
        {label}
      </Link>
    </th>
  );
}

function Unknown(): ReactElement {
  return (
    <span className="text-muted">
      <span aria-hidden>–</span>
      <span className="sr-only">unknown</span>
    </span>
  );
}

function PercentileBar({ percentile }: { percentile: number }): ReactElement {
  return (
    <div
      role="img"
      aria-label={`percentile ${Math.round(percentile)}`}
      className="mt-1 ml-auto h-1 w-12 rounded bg-sunken"
    >
      <div className="h-1 rounded bg-(--series-0)" style={{ width: `${percentile}%` }} />
    </div>
  );
}

export function QualityTable({
  rows,
  known,
  profile,
  ...place
}: Place & Omit<QualityAssessment, "page">): ReactElement {
  const shown = INDICATOR_NAMES.filter((name) => known[name] > 0);
  return (
    <TableFrame label="Quality of each patent">
      <thead>
        <tr>
          <th scope="col">Patent</th>
          {(["composite", ...shown] as const).map((by) => (
            <SortHeading key={by} by={by} {...place} />
          ))}
        </tr>
      </thead>
      <tbody>
        <tr className="text-xs text-muted">
          <th scope="row" colSpan={2}>
            Known for
          </th>
          {shown.map((name) => (
            <td key={name} className="text-right">
              {formatCount(known[name])}
            </td>
          ))}
        </tr>
        {rows.map(({ number, title, composite, scores }) => (
          <tr key={number} className={number === profile?.number ? "bg-accent-soft" : undefined}>
            <th scope="row" className="w-full max-w-0 min-w-48">
              <TextLink
                href={analysisHref(place.spec, { ...place.view, profile: number })}
                className="font-medium"
              >
                {number}
              </TextLink>
              <div className="truncate normal-nums" title={title}>
                {title}
              </div>
            </th>
            <td className="text-right whitespace-nowrap">
              <div className="font-semibold">
                {composite === undefined ? <Unknown /> : Math.round(composite)}
              </div>
              <div className="text-xs text-muted">
                {Object.keys(scores).length} of {shown.length}
              </div>
            </td>
            {shown.map((name) => {
              const score = scores[name];
              const tip =
                score &&
                `Percentile ${Math.round(score.percentile)} of ${formatCount(score.cohortSize)}: ${score.cohort}`;
              return (
                <td key={name} className="text-right whitespace-nowrap" title={tip}>
                  {score ? indicatorText(name, score) : <Unknown />}
                  {score && <PercentileBar percentile={score.percentile} />}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
