import type { ReactNode } from "react";
import { LineChart } from "@/components/charts/line-chart";
import type { Series } from "@/components/charts/series";
import { JobProgress } from "@/components/ui/job-progress";
import { Card } from "@/components/ui/page";
import { figures, Table } from "@/components/ui/table";
import { counted, formatCount } from "@/lib/base/format";
import type { Place } from "@/lib/inventors/dashboard-view";
import { METHOD_LABELS } from "@/lib/inventors/parameters";
import type { MethodReport } from "@/lib/inventors/reports/method";
import { AgreementTable } from "./agreement-table";
import { METHOD_CHOICES, TOP_CHOICES } from "./choices";
import { ConvergenceCharts } from "./convergence-charts";
import { PersonLink, ScoreBar, scoreText } from "./marks";
import { OtherRanksTable } from "./other-ranks-table";
import { SlopeChart } from "./slope-chart";
import { ViewSelect } from "./view-select";
import { WeightControls } from "./weight-controls";

type Run = MethodReport["rules"];

const OUTCOMES = {
  converged: "converged after",
  capped: "had not settled after",
  diverged: "diverged, growing without bound for",
};
const ITERATION_AXIS = { title: "Iteration", format: "d" };

function outcomeText({ outcome, deltas }: Run): string {
  return `${OUTCOMES[outcome]} ${counted(deltas.length, "iteration")}`;
}

function deltaSeries(name: string, { deltas }: Run): Series {
  return { name, points: deltas.map((delta, round) => ({ x: round + 1, y: delta })) };
}

function Leaders({ place, leaders }: { place: Place; leaders: MethodReport["leaders"] }): ReactNode {
  return (
    <Table
      label="Ranking under these weights"
      columns={["#", "Inventor", "Score", ...figures("Under the default weights")]}
    >
      {leaders.map((person) => (
        <tr key={person.personId} className="*:py-1">
          <td className="text-muted">{person.rank}</td>
          <th scope="row">
            <PersonLink {...{ place, person }} />
          </th>
          <td>
            <ScoreBar fill={person.score}>{scoreText(person.score)}</ScoreBar>
          </td>
          <td className={`text-right ${person.rank === person.defaultRank ? "text-muted" : "font-semibold"}`}>
            {formatCount(person.defaultRank)}
          </td>
        </tr>
      ))}
    </Table>
  );
}

/** `report` may be the job that is making it. The controls stay in place meanwhile. */
export function MethodTab({
  place,
  report,
}: {
  place: Place;
  report: MethodReport | { jobId: string };
}): ReactNode {
  return (
    <>
      <div className="grid gap-4 lg:grid-cols-2">
        <Card
          title="Weights"
          description="The three rules of Du, Yao and Li (2015), each kept bounded. A change re-ranks every tab."
        >
          <WeightControls place={place} />
        </Card>
        <Card
          title="The top ten"
          actions={<ViewSelect place={place} name="method" label="Method" options={METHOD_CHOICES} />}
        >
          {"jobId" in report ? (
            <JobProgress key={report.jobId} id={report.jobId} cancellable />
          ) : (
            <Leaders place={place} leaders={report.leaders} />
          )}
        </Card>
      </div>
      {!("jobId" in report) && <Comparisons {...{ place, report }} />}
    </>
  );
}

function Comparisons({ place, report }: { place: Place; report: MethodReport }): ReactNode {
  const { rules, pagerank, printed } = report;
  return (
    <>
      <ConvergenceCharts place={place} histograms={report.histograms} />
      <div className="grid gap-4 lg:grid-cols-2">
        <LineChart
          title="Change per iteration"
          note={`The rules ${outcomeText(rules)}, and PageRank ${outcomeText(pagerank)}.`}
          x={ITERATION_AXIS}
          y={{ title: "Δ, the mean change in score", log: true, format: ".0e" }}
          series={[deltaSeries(METHOD_LABELS.rules, rules), deltaSeries(METHOD_LABELS.pagerank, pagerank)]}
        />
        <LineChart
          title="The rules as printed"
          note={`The paper’s own equations ${outcomeText(printed)}. They leave ${Math.floor(1000 * printed.negligible) / 10}% of the inventors below a millionth of the top score.`}
          x={ITERATION_AXIS}
          y={{ title: "log₁₀ Δ, on raw scores" }}
          series={[
            deltaSeries(METHOD_LABELS["rules-printed"], {
              ...printed,
              deltas: printed.deltas.filter(Boolean).map(Math.log10),
            }),
          ]}
        />
      </div>
      <div className="grid items-start gap-4 xl:grid-cols-2">
        <AgreementTable {...report.agreement} />
        <SlopeChart place={place} slope={report.slope} />
      </div>
      <Card
        title="Ranks under each method"
        description="“Other weights” is the best and worst rank under the rules, over seven settings."
        actions={<ViewSelect place={place} name="top" label="Show" options={TOP_CHOICES} />}
      >
        <OtherRanksTable place={place} people={report.compared} />
      </Card>
    </>
  );
}
