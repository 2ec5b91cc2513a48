import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/page";
import { Table, unseen } from "@/components/ui/table";
import type { Action } from "@/lib/base/result";
import { isAnswered } from "@/lib/evaluation/judging";
import type { JudgeChoice } from "@/lib/evaluation/study-design";
import type { StudyResults } from "@/lib/evaluation/study-results";
import { AddJudge } from "./add-judge";
import { type SeatActions, SeatControls } from "./seat-controls";

interface JudgeListProps extends SeatActions {
  study: StudyResults;
  people: JudgeChoice[];
  add: Action<never>;
}

export function JudgeList({ study, people, add, ...seatActions }: JudgeListProps): ReactNode {
  const given = study.needs
    .flatMap(({ items }) => items)
    .flatMap(({ judgments }) => judgments.filter(({ added }) => !added));
  const free = people.filter(
    ({ userId }) => !study.judges.some((judge) => judge.userId === userId && judge.status !== "removed"),
  );
  const isOpen = !study.closedAt;
  return (
    <>
      <Card
        title="Judges"
        description="An outside expert joins by a link, and can reach nothing but their own assignments."
      >
        <Table label="Judges" columns={["Judge", "Status", "Judged", "Could not judge", unseen("Actions")]}>
          {study.judges.map((judge) => {
            const { id, name, status } = judge;
            const own = given.filter(({ judgeId }) => judgeId === id);
            return (
              <tr key={id} className="*:align-middle">
                <th scope="row">{name}</th>
                <td>
                  <Badge
                    tone={
                      status === "joined"
                        ? "good"
                        : status === "not invited" || status === "left"
                          ? "warn"
                          : "plain"
                    }
                    className="whitespace-nowrap"
                  >
                    {status}
                  </Badge>
                </td>
                <td className="whitespace-nowrap">
                  {own.filter(isAnswered).length} of {own.length}
                </td>
                <td>{own.filter(({ state }) => state === "cannot").length}</td>
                <td>
                  {isOpen && status !== "removed" && status !== "simulated" && (
                    <SeatControls studyId={study.id} judge={judge} people={free} {...seatActions} />
                  )}
                </td>
              </tr>
            );
          })}
        </Table>
      </Card>
      {isOpen && <AddJudge studyId={study.id} people={free} add={add} />}
    </>
  );
}
