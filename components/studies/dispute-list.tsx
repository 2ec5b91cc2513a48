import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Table } from "@/components/ui/table";
import { onPage } from "@/lib/base/on-page";
import type { Action } from "@/lib/base/result";
import { DISPUTE_KINDS, disputes } from "@/lib/evaluation/disputes";
import { isAnswered } from "@/lib/evaluation/judging";
import { GRADES } from "@/lib/evaluation/study-design";
import { finalGrade, judgeName, type StudyResults } from "@/lib/evaluation/study-results";
import { ItemName } from "./item-name";
import { studyHref } from "./study-href";

const PAGE_SIZE = 50;

interface DisputeListProps {
  study: StudyResults;
  page: number;
  settle: Action<{ studyId: string; itemId: string; grade: (typeof GRADES)[number] | null }>;
}

/** It shows no method or rank, so that the lead rules as blind as the judges graded. */
export function DisputeList({ study, page, settle }: DisputeListProps): ReactNode {
  const all = disputes(study);
  if (all.length === 0) {
    return (
      <EmptyState title="Nothing to settle">
        Patents on which judges disagree show here, with those that nobody could judge and those that a judge
        added.
      </EmptyState>
    );
  }
  return (
    <Card
      title="Disagreements and doubts"
      description="Your ruling replaces the judges’ median, rounded down, in the scores. It does not change the agreement figures. Press it again to take it back."
    >
      <Table label="To settle" columns={["Patent", "Need", "Judges", "Counts as", "Your ruling"]}>
        {onPage(all, page, PAGE_SIZE).map(({ kind, need, item }) => (
          <tr key={item.id}>
            <th scope="row">
              <ItemName studyId={study.id} item={item} />
            </th>
            <td className="min-w-40" title={need.statement}>
              {need.title}
            </td>
            <td className="min-w-48">
              <Badge tone={kind === "split" && item.settledGrade === null ? "warn" : "plain"}>
                {DISPUTE_KINDS[kind]}
              </Badge>
              {item.judgments.filter(isAnswered).map((judgment) => (
                <p key={judgment.judgeId}>
                  {judgeName(study, judgment)}: <strong>{judgment.grade ?? "cannot judge"}</strong>
                  {judgment.comment && <span className="text-muted"> “{judgment.comment}”</span>}
                </p>
              ))}
            </td>
            <td>{finalGrade(item) ?? "–"}</td>
            <td>
              <div className="flex w-32 flex-wrap gap-1">
                {GRADES.map((grade) => {
                  const isRuling = item.settledGrade === grade;
                  return (
                    <ActionButton
                      key={grade}
                      small
                      tone={isRuling ? "primary" : "plain"}
                      aria-label={
                        isRuling
                          ? `Take back ${grade} for ${item.number}`
                          : `Rule ${grade} for ${item.number}`
                      }
                      action={settle}
                      input={{ studyId: study.id, itemId: item.id, grade: isRuling ? null : grade }}
                    >
                      {grade}
                    </ActionButton>
                  );
                })}
              </div>
            </td>
          </tr>
        ))}
      </Table>
      <Pager page={page} pageSize={PAGE_SIZE} total={all.length} href={studyHref(study.id, "settle")} />
    </Card>
  );
}
