import { sort } from "d3-array";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import {
  finalGrade,
  finalGrades,
  isPooled,
  type ResultItem,
  type StudyResults,
} from "@/lib/evaluation/study-results";
import { ItemName } from "./item-name";
import { studyHref } from "./study-href";

/** Table 19 of Trappey et al. 2013: each patent's co-score beside the experts' choice, with every method's rank. */
export function ExpertsChoice({ study, ordinal }: { study: StudyResults; ordinal: number }): ReactNode {
  const { methods, needs, rubric } = study;
  const need = needs.find((each) => each.ordinal === ordinal) ?? needs[0];
  const papers = methods.filter(({ method }) => method === "paper");
  const ranks = [...papers, ...methods].map(
    ({ key }) =>
      (item: ResultItem) =>
        item.placings[key]?.rank ?? Infinity,
  );
  const isChosen = (item: ResultItem): boolean => (finalGrade(item) ?? 0) >= rubric.relevantFrom;
  return (
    <div className="grid items-start gap-4 lg:grid-cols-[15rem_1fr]">
      <nav aria-label="Needs" className="flex max-h-40 flex-col overflow-y-auto lg:max-h-[75dvh]">
        {needs.map((each) => (
          <Link
            key={each.id}
            href={studyHref(study.id, "patents", { need: each.ordinal })}
            aria-current={each === need ? "true" : undefined}
            className="rounded px-2 py-1.5 -outline-offset-2 hover:bg-sunken aria-[current]:bg-accent-soft aria-[current]:text-accent"
          >
            {each.ordinal}. {each.title}
          </Link>
        ))}
      </nav>
      <Card
        title={need.title}
        description={`The experts chose ${need.items.filter(isChosen).length} of the ${finalGrades(need).size} graded so far, by giving a grade of ${rubric.relevantFrom} or more.`}
      >
        <Table
          label="Experts’ choice"
          columns={[
            "Patent",
            ...papers.map(({ label }) => (papers.length > 1 ? `Co-score, ${label}` : "Co-score")),
            "Experts’ choice",
            "Grade",
            ...methods.map(({ label }) => `${label}, rank`),
          ]}
        >
          {sort(need.items, ...ranks).map((item) => (
            <tr key={item.id}>
              <th scope="row">
                <ItemName studyId={study.id} item={item} />
                {item.isStarting && <Badge>Added by a judge, but the need starts from it: not scored</Badge>}
                {!isPooled(item) && !item.isStarting && (
                  <Badge tone="warn">Added by a judge: every method missed it</Badge>
                )}
                {item.judgments.map(
                  ({ judgeId, comment }) =>
                    comment && (
                      <p key={judgeId} className="text-xs text-muted">
                        “{comment}”
                      </p>
                    ),
                )}
              </th>
              {papers.map(({ key }) => (
                <td key={key}>{item.placings[key]?.coScore?.toFixed(1)}</td>
              ))}
              <td>
                {isChosen(item) && <Check role="img" aria-label="Chosen" className="size-4 text-good" />}
              </td>
              <td>{finalGrade(item) ?? <span className="text-muted">None yet</span>}</td>
              {methods.map(({ key }) => (
                <td key={key}>{item.placings[key]?.rank}</td>
              ))}
            </tr>
          ))}
        </Table>
      </Card>
    </div>
  );
}
