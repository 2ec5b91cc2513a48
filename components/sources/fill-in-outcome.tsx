import type { ReactNode } from "react";
import { NumberList } from "@/components/search-forms/number-report";
import { JobProgress } from "@/components/ui/job-progress";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import type { FillInReport } from "@/lib/base/fill-in-report";
import { counted, formatCount } from "@/lib/base/format";
import { isFinished, type JobStatus } from "@/lib/base/job-status";

export function FillInOutcome({ job }: { job: JobStatus<FillInReport> }): ReactNode {
  if (!isFinished(job)) return <JobProgress id={job.id} cancellable />;
  if (!job.result)
    return (
      <Notice tone={job.error ? "danger" : "info"}>
        {job.error ?? "Cancelled. What had arrived is kept."}
      </Notice>
    );
  const {
    asked,
    improved,
    unknown,
    ambiguous = [],
    texts = 0,
    drawings = 0,
    withoutTexts = [],
    withoutDrawings = [],
  } = job.result;
  return (
    <Card
      title={
        improved === 0 && texts + drawings > 0
          ? "Filled in texts or drawings"
          : `Filled in ${counted(improved, "record")}`
      }
      description={`The EPO knew ${formatCount(asked - unknown.length)} of ${counted(asked, "number")}. It gave claims or a description for ${formatCount(texts)}, and drawings for ${formatCount(drawings)}.`}
    >
      <NumberList label="Not known to the EPO" entries={unknown} />
      <NumberList label="Several inventions have this number: add its kind code" entries={ambiguous} />
      <NumberList label="The EPO has no claims or no description of" entries={withoutTexts} />
      <NumberList label="The EPO has no drawings of" entries={withoutDrawings} />
    </Card>
  );
}
