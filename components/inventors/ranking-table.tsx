import { range } from "d3-array";
import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import { formatCount, formatPercent } from "@/lib/base/format";
import { pause } from "@/lib/base/pause";
import type { Place } from "@/lib/inventors/dashboard-view";
import { COMPARED_METHODS, METHOD_LABELS, type RankingMethod } from "@/lib/inventors/parameters";
import type { RankedInventor } from "@/lib/inventors/reports/overview";
import type { FieldSummary } from "@/lib/inventors/reports/summary";
import { type FieldTopics, mainTopic } from "@/lib/topics/field-topics";
import { METHOD_MEANINGS } from "./choices";
import { yearSpan } from "./field-notes";
import { PersonLink, ScoreBar, scoreText, TopicName } from "./marks";
import { Sparkline, sparkYears } from "./sparkline";

interface RankingTableProps {
  place: Place;
  method: RankingMethod;
  inventors: RankedInventor[];
  summary: FieldSummary;
  /** Absent while they are being found. */
  topics?: FieldTopics;
}

export function rankRangeText([best, worst]: [number, number]): string {
  return best === worst ? formatCount(best) : `${formatCount(best)}–${formatCount(worst)}`;
}

const ROWS_AT_ONCE = 100;

interface RowsProps {
  count: number;
  rowAt: (row: number) => ReactNode;
  from?: number;
}

/** Rendering a thousand rows at once would keep the server from other people's requests for a quarter of a second. */
async function Rows({ count, rowAt, from = 0 }: RowsProps): Promise<ReactNode> {
  await pause();
  const end = Math.min(count, from + ROWS_AT_ONCE);
  return (
    <>
      {range(from, end).map(rowAt)}
      {end < count && <Rows {...{ count, rowAt }} from={end} />}
    </>
  );
}

/** Tables 2 and 3 of Du, Yao and Li (2015) in one. A column that the records cannot fill is left out. */
export function RankingTable({ place, method, inventors, summary, topics }: RankingTableProps): ReactNode {
  const others = COMPARED_METHODS.filter((other) => other !== method);
  const span = sparkYears(summary);
  const hasCitations = inventors.some(({ citations }) => citations !== undefined);
  const hasTopics = topics?.topics.length !== 0;
  return (
    <div className="[&_:is(th,td)]:px-1.5 [&_tbody_:is(th,td)]:align-middle [&_tr]:break-inside-avoid print:[&_table]:[zoom:0.72]">
      <Table label={`Top inventors by ${METHOD_LABELS[method]}`}>
        <thead>
          <tr>
            <th scope="col" rowSpan={2} className="text-right">
              #
            </th>
            <th scope="col" rowSpan={2}>
              Inventor and latest assignee
            </th>
            <th scope="col" rowSpan={2}>
              Score
            </th>
            <th scope="col" rowSpan={2} className="text-right">
              Families
            </th>
            <th scope="col" rowSpan={2} className="text-right">
              Named first
            </th>
            {hasCitations && (
              <th scope="col" rowSpan={2} className="text-right">
                Cited
              </th>
            )}
            <th scope="col" rowSpan={2}>
              Activity <span className="block">{span[1] > 0 && yearSpan(...span)}</span>
            </th>
            {hasTopics && (
              <th scope="col" rowSpan={2}>
                Main topic
              </th>
            )}
            <th scope="colgroup" colSpan={others.length + 1} className="py-0.5 text-center">
              Rank under
            </th>
          </tr>
          <tr>
            {others.map((other) => (
              <th key={other} scope="col" className="text-right">
                {METHOD_LABELS[other]}
              </th>
            ))}
            <th scope="col" className="text-right">
              Other weights
            </th>
          </tr>
        </thead>
        <tbody>
          <Rows
            count={inventors.length}
            rowAt={(row) => {
              const inventor = inventors[row];
              const topic = mainTopic(topics, row);
              return (
                <tr key={inventor.personId}>
                  <td className="text-right text-muted">{inventor.rank}</td>
                  <th scope="row" className="min-w-40">
                    <PersonLink place={{ ...place, view: { ...place.view, method } }} person={inventor} />
                    <span
                      className="line-clamp-1 text-xs break-all text-muted"
                      title={inventor.latestAssignee}
                    >
                      {inventor.latestAssignee}
                    </span>
                  </th>
                  <td>
                    <ScoreBar fill={inventor.score}>{scoreText(inventor.score)}</ScoreBar>
                  </td>
                  <td className="text-right">{formatCount(inventor.families)}</td>
                  <td className="text-right">
                    {inventor.ordered > 0 ? formatPercent(inventor.first / inventor.ordered) : "–"}
                  </td>
                  {hasCitations && (
                    <td className="text-right">
                      {inventor.citations === undefined ? "–" : formatCount(inventor.citations)}
                    </td>
                  )}
                  <td>
                    <Sparkline years={inventor.years} span={span} />
                  </td>
                  {hasTopics && (
                    <td className="w-44 min-w-32 text-xs">
                      {topics && topic !== undefined ? (
                        <TopicName topic={topic} name={topics.topics[topic].name} />
                      ) : topics ? (
                        "–"
                      ) : (
                        "…"
                      )}
                    </td>
                  )}
                  {others.map((other) => (
                    <td key={other} className="text-right text-muted">
                      {formatCount(inventor.ranks[other])}
                    </td>
                  ))}
                  <td className="text-right whitespace-nowrap text-muted">
                    {rankRangeText(inventor.rankRange)}
                  </td>
                </tr>
              );
            }}
          />
        </tbody>
      </Table>
      <p className="mt-3 text-xs text-muted">
        {METHOD_MEANINGS[method]} “Other weights” is the best and worst rank under the rules, over seven
        settings.
        {hasCitations &&
          (place.view.until
            ? ` “Cited” counts this field’s families up to ${place.view.until}.`
            : " “Cited” is the source’s count or the count within this field, whichever is higher.")}
      </p>
    </div>
  );
}
