import type { ReactNode } from "react";
import { BarChart } from "@/components/charts/bar-chart";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { figures, Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import { type Behavior, BEHAVIOR_TYPES, BEHAVIORS, type BehaviorType } from "@/lib/behavior/behaviors";
import type { RecordView } from "@/lib/recommend/views";
import { conditionLabel } from "./condition-label";
import { NotationKey } from "./notation-key";

const CHARTED = 12;
const BEHAVIOR_NAMES = Object.keys(BEHAVIORS) as Behavior[];
const TYPE_NAMES = Object.keys(BEHAVIOR_TYPES) as BehaviorType[];

export function BehaviorRecordView({
  record: { rows, conditions, paused },
}: {
  record: RecordView;
}): ReactNode {
  if (paused) {
    return (
      <EmptyState title="Recording is paused" actions={<LinkButton href="/history">Your history</LinkButton>}>
        Your history is out of every model until you resume.
      </EmptyState>
    );
  }
  if (rows.length === 0) {
    return (
      <EmptyState title="No searches yet" actions={<LinkButton href="/search">Search</LinkButton>}>
        Each term that you search for gets a row here, with what you viewed, analysed, bookmarked and exported
        after it.
      </EmptyState>
    );
  }
  const charted = rows.slice(0, CHARTED);
  const part =
    conditions > rows.length ? ` These are your top ${rows.length} of ${formatCount(conditions)} terms.` : "";
  return (
    <>
      <BarChart
        title="What you have worked on most"
        note="Operation complexity is 1 where you have done more of everything than anyone in the team has on any term."
        categories={{
          title: "Search term",
          labels: charted.map(({ condition }) => conditionLabel(condition)),
        }}
        value={{ title: "Operation complexity" }}
        series={[{ name: "Operation complexity", values: charted.map(({ complexity }) => complexity) }]}
        horizontal
      />
      <Card
        title="Your behaviour record"
        description={`Only you can see it. Each action counts for the terms of the search that led to it.${part}`}
        actions={
          <LinkButton href="/history" small>
            Export, delete or pause
          </LinkButton>
        }
      >
        <Table
          label="Behaviour record"
          columns={[
            "Search term",
            ...figures("Complexity"),
            ...Object.entries({ ...BEHAVIORS, ...BEHAVIOR_TYPES }).map(([name, meaning]) => ({
              label: name,
              title: meaning,
              className: "text-right",
            })),
          ]}
        >
          {rows.map(({ condition, counts, scores, complexity }) => (
            <tr key={`${condition.field}:${condition.term}`} className="text-right">
              <th scope="row" className="min-w-36 text-left wrap-anywhere">
                {conditionLabel(condition)}
              </th>
              <td className="font-medium">{complexity.toFixed(4)}</td>
              {BEHAVIOR_NAMES.map((behavior) => (
                <td key={behavior}>{counts[behavior]}</td>
              ))}
              {TYPE_NAMES.map((type) => (
                <td key={type} className="text-muted">
                  {scores[type].toFixed(2)}
                </td>
              ))}
            </tr>
          ))}
        </Table>
        <NotationKey meanings={{ ...BEHAVIORS, "S to E": "Each type’s counts, weighted and summed" }} />
      </Card>
    </>
  );
}
