import type { ReactElement } from "react";
import { BarChart } from "@/components/charts/bar-chart";
import type { Trail } from "@/components/patent/patent-links";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { figures, Table } from "@/components/ui/table";
import type { QualityRow } from "@/lib/analysis/quality-assessment";
import { formatCount } from "@/lib/base/format";
import { INDICATOR_NAMES, INDICATORS } from "@/lib/quality/indicators";
import { patentHref } from "@/lib/query/search-url";
import { CORPUS_NOTE, indicatorText } from "./indicator-text";

/** One patent's percentiles, with the value and the cohort behind each. */
export function QualityProfile({
  profile,
  from,
  closeHref,
}: {
  profile: QualityRow;
  from: Trail;
  closeHref: string;
}): ReactElement {
  const { number, title, composite, scores } = profile;
  const href = patentHref(number, from);
  const percentiles = INDICATOR_NAMES.map((name) => scores[name]?.percentile);
  return (
    <div className="grid grid-cols-1 gap-4 lg:grid-cols-2">
      <Card
        title={number}
        description={title}
        actions={
          <>
            <LinkButton small href={href}>
              Open the patent
            </LinkButton>
            <LinkButton small tone="quiet" href={closeHref} scroll={false}>
              Close
            </LinkButton>
          </>
        }
      >
        <Table
          label={`Indicators of ${number}`}
          columns={["Indicator", ...figures("Value", "Percentile"), "Compared with"]}
        >
          {INDICATOR_NAMES.map((name) => {
            const score = scores[name];
            return (
              <tr key={name} className={score ? undefined : "text-muted"}>
                <th scope="row" title={INDICATORS[name].meaning}>
                  {INDICATORS[name].label}
                </th>
                <td className="text-right whitespace-nowrap">
                  {score ? indicatorText(name, score) : "unknown"}
                </td>
                <td className="text-right">{score && Math.round(score.percentile)}</td>
                <td className="whitespace-nowrap">
                  {score && `${score.cohort} (${formatCount(score.cohortSize)})`}
                </td>
              </tr>
            );
          })}
        </Table>
        {INDICATOR_NAMES.some((name) => scores[name]?.fromCorpus) && (
          <p className="text-xs text-muted">{CORPUS_NOTE}</p>
        )}
      </Card>
      <BarChart
        title={`Quality profile of ${number}`}
        note={
          composite === undefined
            ? "No indicator is known for this record."
            : `The composite, the mean of the bars, is ${Math.round(composite)}. A typical patent is at 50.`
        }
        horizontal
        height={340}
        categories={{ title: "Indicator", labels: INDICATOR_NAMES.map((name) => INDICATORS[name].label) }}
        value={{ title: "Percentile in its cohort", domain: [0, 100], format: ".0f" }}
        series={[{ name: number, values: percentiles, hrefs: percentiles.map(() => href) }]}
      />
    </div>
  );
}
