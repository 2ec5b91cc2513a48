import type { ReactNode } from "react";
import { BarChart } from "@/components/charts/bar-chart";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { CO_OPERATION_NAMES, CO_OPERATIONS } from "@/lib/behavior/co-operations";
import { patentHref } from "@/lib/query/search-url";
import { SIGNAL_GROUP_NAMES, SIGNAL_GROUPS } from "@/lib/recommend/hybrid/blend";
import { type Method, METHOD_LABELS } from "@/lib/recommend/request";
import type { Explanation } from "@/lib/recommend/views";
import { NotationKey } from "./notation-key";
import { TextTable } from "./text-table";

export function ExplanationView({
  explanation,
  method,
  href,
}: {
  explanation: Explanation;
  method: Method;
  href: string;
}): ReactNode {
  const { number, title, ranked, coWeights, coOperations } = explanation;
  const parts = ranked?.parts;
  const sources = SIGNAL_GROUP_NAMES.filter((source) => parts?.[source] !== undefined);
  const rows = [
    ["Together with", ...CO_OPERATION_NAMES, "Co-score"],
    ...coOperations.map((row) => [
      <TextLink key={row.number} href={patentHref(row.number)}>
        {row.number}
      </TextLink>,
      ...CO_OPERATION_NAMES.map((name) => row.counts[name]),
      <strong key="score">{row.score.toFixed(1)}</strong>,
    ]),
    ["Weight", ...CO_OPERATION_NAMES.map((name) => coWeights[name]), ""],
  ];
  return (
    <>
      <Card
        title={
          <>
            Why <TextLink href={href}>{number}</TextLink>?
          </>
        }
        description={title}
      >
        <p>
          {ranked
            ? `${METHOD_LABELS[method]} puts it in place ${ranked.rank}, with a score of ${ranked.score.toFixed(2)} where the first has 1.`
            : `${METHOD_LABELS[method]} no longer recommends it here.`}
        </p>
        {ranked && (
          <ul className="list-disc pl-5">
            {ranked.reasons.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        )}
      </Card>
      {parts && (
        <BarChart
          title="What each source adds"
          note={`Against the average candidate. The weights are learned from your team’s own history.${parts.colleagues === undefined ? " What colleagues did counts too, but in so small a team it is not shown." : ""}`}
          categories={{ title: "Source", labels: sources.map((source) => SIGNAL_GROUPS[source]) }}
          value={{ title: "Added to the log-odds" }}
          series={[{ name: "Added", values: sources.map((source) => parts[source] ?? 0) }]}
          horizontal
        />
      )}
      <Card
        title="Co-operations in your group"
        description={
          coOperations.length > 0
            ? "How often it was used together with each patent that the list started from. The paper’s method ranks by the highest co-score."
            : "There are no counts to show. Counts that could point to one colleague, as in a small team, are never shown."
        }
      >
        {coOperations.length > 0 && (
          <>
            <TextTable label="Co-operation counts" rows={rows} />
            <NotationKey meanings={CO_OPERATIONS} />
          </>
        )}
      </Card>
    </>
  );
}
