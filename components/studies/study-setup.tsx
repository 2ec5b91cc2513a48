import type { ReactNode } from "react";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { formatDay } from "@/lib/base/format";
import { NEED_KINDS, STUDY_METHODS } from "@/lib/evaluation/study-design";
import type { StudyResults } from "@/lib/evaluation/study-results";
import { percent } from "./figures";

function inWords(value: unknown): string {
  if (typeof value === "number") return String(Number(value.toPrecision(3)));
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map(([name, inner]) => `${name} ${inWords(inner)}`)
    .join(", ");
}

/** What was frozen when the study was made. */
export function StudySetup({ study }: { study: StudyResults }): ReactNode {
  const { rubric, methods, needs, depth, overlap, createdAt } = study;
  return (
    <>
      <Card
        title="Methods"
        description={`Frozen on ${formatDay(createdAt)}: the first ${depth} results of each, one per family. ${percent(overlap)} of the pool goes to two judges.`}
      >
        <Table label="Frozen methods" columns={["Name", "Method", "Parameters"]}>
          {methods.map(({ key, label, method, parameters, blend }) => (
            <tr key={key}>
              <th scope="row" className="min-w-32">
                {label}
              </th>
              <td className="whitespace-nowrap">{STUDY_METHODS[method]}</td>
              <td className="w-3/5 min-w-80 text-xs">
                {parameters || blend ? (
                  <details>
                    <summary className="link">Show the values</summary>
                    {Object.entries({ ...parameters, ...(blend && { blend }) }).map(([name, value]) => (
                      <p key={name}>
                        <span className="text-muted">
                          {name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)}:
                        </span>{" "}
                        {inWords(value)}
                      </p>
                    ))}
                  </details>
                ) : (
                  "None"
                )}
              </td>
            </tr>
          ))}
        </Table>
      </Card>
      <Card title="Information needs">
        <Table label="Information needs" columns={["Topic", "What judges read", "From", "Query"]}>
          {needs.map(({ id, ordinal, title, statement, kind, query }) => (
            <tr key={id}>
              <td>{ordinal}</td>
              <th scope="row" className="min-w-64">
                {title}
                <p className="text-muted">{statement}</p>
              </th>
              <td className="whitespace-nowrap">{NEED_KINDS[kind]}</td>
              <td className="w-2/5 min-w-64 text-xs text-muted">
                <p className="line-clamp-4">{query}</p>
              </td>
            </tr>
          ))}
        </Table>
      </Card>
      <Card title="Rubric" description={rubric.question}>
        <ul>
          {rubric.labels.map((label, grade) => (
            <li key={grade}>
              <strong>{grade}</strong> {label}
              {grade >= rubric.relevantFrom && <span className="text-muted"> (counts as relevant)</span>}
            </li>
          ))}
        </ul>
      </Card>
    </>
  );
}
