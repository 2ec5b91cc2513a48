import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { LinkButton } from "@/components/ui/button";
import { DownloadMenu } from "@/components/ui/menu";
import type { Action } from "@/lib/base/result";
import type { StudyResults } from "@/lib/evaluation/study-results";

interface StudyControlsProps {
  study: StudyResults;
  isJudge: boolean;
  setClosed: Action<{ studyId: string; on: boolean }>;
  setFed: Action<{ studyId: string; on: boolean }>;
}

export function StudyControls({ study, isJudge, setClosed, setFed }: StudyControlsProps): ReactNode {
  const { id: studyId, closedAt, fedAt, methods } = study;
  const files = [
    ["grades.csv", "Every grade (CSV)"],
    ["scores.csv", "Scores by need (CSV)"],
    ["qrels.txt", "TREC qrels"],
    ...methods.map(({ key, label }) => [`${key}.run`, `TREC run: ${label}`]),
    ["study.json", "Set-up and parameters (JSON)"],
  ];
  return (
    <>
      <DownloadMenu align="left">
        {files.map(([file, label]) => (
          <a key={file} href={`/api/studies/${studyId}/files/${file}`} download>
            {label}
          </a>
        ))}
      </DownloadMenu>
      {!fedAt && (
        <ActionButton action={setClosed} input={{ studyId, on: !closedAt }}>
          {closedAt ? "Reopen" : "Close the study"}
        </ActionButton>
      )}
      {closedAt && (
        <ActionButton
          action={setFed}
          input={{ studyId, on: !fedAt }}
          confirm={
            fedAt
              ? undefined
              : "Let these grades train the team’s hybrid recommendations? A later study on the same needs would then favour hybrid. You can stop at any time."
          }
        >
          {fedAt ? "Stop feeding hybrid" : "Feed the grades into hybrid"}
        </ActionButton>
      )}
      {isJudge && !closedAt && (
        <LinkButton tone="primary" href={`/judge/${studyId}`}>
          Judge
        </LinkButton>
      )}
    </>
  );
}
