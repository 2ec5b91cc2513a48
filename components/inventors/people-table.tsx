import type { ReactNode } from "react";
import { CountLink } from "@/components/ui/count-link";
import { figures, Table, unseen } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import { METHOD_LABELS } from "@/lib/inventors/parameters";
import { patentLinks } from "@/lib/inventors/patent-links";
import type { TableProps } from "./leads-table";
import { MainTopic, PersonLink, ScoreBar, scoreText } from "./marks";
import { PacedRows } from "./paced-rows";
import { activityHeading, Sparkline, sparkYears } from "./sparkline";
import { StarButton } from "./star-button";

const COUNTS = { inventions: "Inventions", families: "Families", first: "Named first" };

/** Tables 2 and 3 of Du, Yao and Li (2015) in one. A column that the records cannot fill is left out. */
export function PeopleTable({
  place,
  method,
  overview: { leads, inventors },
  summary,
  topics,
}: TableProps): ReactNode {
  const [span, link] = [sparkYears(summary), patentLinks(place)];
  const hasCitations = inventors.some(({ citations }) => citations !== undefined);
  const hasTopics = topics?.topics.length !== 0;
  const parts = (["inventions", "families", "first"] as const).slice(
    (summary.inventions ?? Infinity) < summary.families ? 0 : 1,
  );
  return (
    <div className="[&_tbody_:is(th,td)]:align-middle [&_tr]:break-inside-avoid print:[&_table]:[zoom:0.72]">
      <Table
        label={`Top inventors by ${METHOD_LABELS[method]}`}
        columns={[
          { label: "#", className: "w-8 text-right" },
          "Inventor and employer",
          "Score",
          ...figures(...parts.map((part) => COUNTS[part]), ...(hasCitations ? ["Cited"] : [])),
          { label: activityHeading(span) },
          hasTopics && "Subject",
          unseen("Shortlist", "w-8"),
        ]}
      >
        <PacedRows
          count={leads.length}
          rowAt={(row) => {
            const [inventor, { record }] = [inventors[row], leads[row]];
            const people = [inventor.personId];
            return (
              <tr key={inventor.personId}>
                <td className="text-right text-muted">{formatCount(inventor.rank)}</td>
                <th scope="row" className="min-w-40">
                  <PersonLink place={{ ...place, view: { ...place.view, method } }} person={inventor} />
                  <span className="line-clamp-1 text-xs break-all text-muted">
                    {record.employers.at(0)?.name}
                  </span>
                </th>
                <td>
                  <ScoreBar fill={inventor.score}>{scoreText(inventor.score)}</ScoreBar>
                </td>
                {parts.map((part) => (
                  <td key={part} className="text-right">
                    {record[part] + record.ordered > 0 ? (
                      <CountLink
                        count={record[part]}
                        href={link({ people, part })}
                        className="inline-block min-w-6 py-0.5"
                      />
                    ) : (
                      "–"
                    )}
                  </td>
                ))}
                {hasCitations && (
                  <td className="text-right">
                    {record.citations === undefined ? "–" : formatCount(record.citations)}
                  </td>
                )}
                <td>
                  <Sparkline years={record.years} span={span} />
                </td>
                {hasTopics && (
                  <td className="min-w-32 text-xs">
                    <MainTopic {...{ topics, row }} />
                  </td>
                )}
                <td>
                  <StarButton people={people} name={inventor.name} />
                </td>
              </tr>
            );
          }}
        />
      </Table>
    </div>
  );
}
