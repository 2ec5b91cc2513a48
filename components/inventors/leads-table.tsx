import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Table, unseen } from "@/components/ui/table";
import { counted, countedFamilies, formatCount } from "@/lib/base/format";
import type { Place } from "@/lib/inventors/dashboard-view";
import { METHOD_LABELS, type RankingMethod } from "@/lib/inventors/parameters";
import { patentLinks } from "@/lib/inventors/patent-links";
import { employerText, teamName } from "@/lib/inventors/reasons";
import type { Overview, ScoredInventor } from "@/lib/inventors/reports/overview";
import type { FieldSummary } from "@/lib/inventors/reports/summary";
import type { FieldTopics } from "@/lib/topics/field-topics";
import { MainTopic, PersonLink } from "./marks";
import { PacedRows } from "./paced-rows";
import { Reasons } from "./reasons";
import { activityHeading, Sparkline, sparkYears } from "./sparkline";
import { StarButton } from "./star-button";

export interface TableProps {
  place: Place;
  method: RankingMethod;
  overview: Overview;
  summary: FieldSummary;
  /** Those of the leads. Absent while they are being found. */
  topics?: FieldTopics;
}

function Members({
  place,
  members,
  size,
}: {
  place: Place;
  members: ScoredInventor[];
  size: number;
}): ReactNode {
  const link = patentLinks(place);
  return (
    <details className="text-xs">
      <summary className="py-1 text-muted">
        {size === 2 ? `and ${members[1].name}` : `and ${size - 1} others`}
      </summary>
      <ul>
        {members.map((person) => (
          <li key={person.personId} className="flex items-center gap-2">
            <span className="flex-1">
              <PersonLink {...{ place, person }} />
            </span>
            <Link
              href={link({ people: [person.personId] })}
              className="py-1 whitespace-nowrap text-muted hover:underline"
            >
              {countedFamilies(person.families)}
            </Link>
            <StarButton people={[person.personId]} name={person.name} />
          </li>
        ))}
      </ul>
      {size > members.length && (
        <p className="text-muted">The figures leave out {counted(size - members.length, "more member")}.</p>
      )}
    </details>
  );
}

/** A row for each team that nearly always files together, and for each person who is in none. */
export function LeadsTable({
  place,
  method,
  overview: { leads, inventors },
  summary,
  topics,
}: TableProps): ReactNode {
  const span = sparkYears(summary);
  const hasTopics = topics?.topics.length !== 0;
  const ranked = { ...place, view: { ...place.view, method } };
  return (
    <div className="[&_:is(th,td)]:px-2 [&_tr]:break-inside-avoid print:[&_table]:[zoom:0.72]">
      <Table
        label={`Top inventors by ${METHOD_LABELS[method]}`}
        columns={[
          { label: "#", className: "w-8 text-right" },
          { label: "Inventor or team", className: "w-[20%] min-w-48" },
          { label: "Reasons", className: "min-w-72" },
          { label: "Employer", className: "w-[15%] min-w-32" },
          hasTopics && { label: "Subject", className: "w-[14%] min-w-32" },
          { label: activityHeading(span), className: "w-24" },
          unseen("Shortlist", "w-8"),
        ]}
      >
        <PacedRows
          count={leads.length}
          rowAt={(row) => {
            const { rank, size, record, isNew } = leads[row];
            const members = leads[row].members.map((one) => inventors[one]);
            const people = members.map(({ personId }) => personId);
            return (
              <tr key={people[0]}>
                <td className="text-right text-muted">{formatCount(rank)}</td>
                <th scope="row">
                  <PersonLink place={ranked} person={members[0]} />
                  {size > 1 && <Members place={ranked} {...{ members, size }} />}
                </th>
                <td className="normal-nums">
                  <Reasons {...{ place, people, record, isNew }} />
                </td>
                <td className={`text-xs normal-nums ${record.employers.length > 0 ? "" : "text-muted"}`}>
                  <span className="line-clamp-3" title={employerText(record)}>
                    {employerText(record)}
                  </span>
                </td>
                {hasTopics && (
                  <td className="text-xs">
                    <MainTopic {...{ topics, row }} />
                  </td>
                )}
                <td>
                  <Sparkline years={record.years} span={span} />
                </td>
                <td>
                  <StarButton people={people} name={teamName(members, size)} />
                </td>
              </tr>
            );
          }}
        />
      </Table>
    </div>
  );
}
