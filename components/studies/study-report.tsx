import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { compareMethods, type Comparison } from "@/lib/evaluation/compare-methods";
import { judgeAgreement } from "@/lib/evaluation/judge-agreement";
import { type MethodScores, methodScores } from "@/lib/evaluation/method-scores";
import type { StudyResults } from "@/lib/evaluation/study-results";
import { AgreementCard } from "./agreement-card";
import { decimal, percent, WithInterval } from "./figures";
import { IntervalChart } from "./interval-chart";
import { studyHref } from "./study-href";
import { Verdict } from "./verdict";

function ScoresCard({
  study: { depth, rubric },
  scores,
}: {
  study: StudyResults;
  scores: MethodScores[];
}): ReactNode {
  return (
    <Card
      title="Methods"
      description={`Each figure has its 95% bootstrap interval over needs. Relevant means a grade of ${rubric.relevantFrom} or more.`}
    >
      <Table
        label="Methods"
        columns={[
          "Method",
          `nDCG@${depth}`,
          `Precision@${depth}`,
          "Relevant and new to the judge",
          "Results",
          "Not judged",
        ]}
      >
        {scores.map(({ key, label, needs, ndcg, precision, novelty, results, ungraded }) => (
          <tr key={key}>
            <th scope="row" className="whitespace-nowrap">
              {label}
            </th>
            <td>
              <WithInterval estimate={ndcg} needs={needs.length} />
            </td>
            <td>
              <WithInterval estimate={precision} needs={needs.length} />
            </td>
            <td>
              <WithInterval estimate={novelty} needs={needs.length} format={percent} />
            </td>
            <td>{results}</td>
            <td>{percent(results > 0 ? ungraded / results : undefined)}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

function PairsCard({ pairs, needs }: { pairs: Comparison[]; needs: number }): ReactNode {
  const pValue = (value: number): string => (value < 0.001 ? "< 0.001" : decimal(value));
  return (
    <Card
      title="Method against method"
      description="A paired randomisation test on nDCG, need by need. A lead is clear when p, corrected for the number of pairs (Holm), is at most 0.05."
    >
      <Table
        label="Paired tests"
        columns={["Pair", "Lead in nDCG", "Needs won, tied, lost", "p", "Corrected p", "Result"]}
      >
        {pairs.map(({ ahead, behind, difference, wins, losses, adjusted, isClear, ...pair }, index) => (
          <tr key={index} className="whitespace-nowrap">
            <th scope="row">
              {ahead} over {behind}
            </th>
            <td>
              <WithInterval estimate={difference} needs={needs} />
            </td>
            <td>
              {wins}, {needs - wins - losses}, {losses}
            </td>
            <td>{pValue(pair.pValue)}</td>
            <td>{pValue(adjusted)}</td>
            <td>
              <Badge tone={isClear ? "good" : "plain"}>{isClear ? "Clear lead" : "Not clear"}</Badge>
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

export function StudyReport({ study }: { study: StudyResults }): ReactNode {
  const scores = methodScores(study);
  const needs = scores[0].needs.length;
  if (needs === 0) {
    return (
      <EmptyState
        title="No grades yet"
        actions={<LinkButton href={studyHref(study.id, "judges")}>See the judges</LinkButton>}
      >
        The report fills in as the judges work. Outside experts need an invitation link first.
      </EmptyState>
    );
  }
  const comparison = compareMethods(scores);
  const charted = scores.flatMap(({ label, ndcg: estimate, needs: scored }) => {
    const dots = scored.map(({ ordinal, ndcg }) => ({
      title: study.needs[ordinal - 1].title,
      value: ndcg,
      href: studyHref(study.id, "patents", { need: ordinal }),
    }));
    return estimate ? [{ label, estimate, needs: dots }] : [];
  });
  return (
    <>
      <Verdict study={study} comparison={comparison} needs={needs} />
      <ScoresCard study={study} scores={scores} />
      <IntervalChart measure={`nDCG@${study.depth}`} methods={charted} />
      {comparison.pairs.length > 0 && <PairsCard pairs={comparison.pairs} needs={needs} />}
      <AgreementCard agreement={judgeAgreement(study)} />
    </>
  );
}
