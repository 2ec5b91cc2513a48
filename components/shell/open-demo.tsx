"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { JobProgress } from "@/components/ui/job-progress";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useNavigation } from "@/components/ui/use-navigation";
import type { JobStatus } from "@/lib/base/job-status";
import type { Action } from "@/lib/base/result";

/** `open` enters the demo, or gives the id of the job that has to make it first. */
export function OpenDemo({ open }: { open: Action<undefined, string | undefined> }): ReactNode {
  const router = useRouter();
  const { navigate } = useNavigation();
  const { run, disabled, error } = useAction(open);
  const [jobId, setJobId] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const enter = async (): Promise<void> => {
    const result = await run(undefined);
    setFailure(undefined);
    setJobId(result.ok ? result.value : undefined);
    if (!result.ok || result.value) return;
    navigate("/");
    router.refresh();
  };
  const onEnd = (job?: JobStatus): void => {
    if (job?.state === "done") return void enter();
    setFailure(job?.error);
    setJobId(undefined);
  };
  if (jobId) {
    return (
      <div className="min-w-56">
        <JobProgress key={jobId} id={jobId} onEnd={onEnd} />
      </div>
    );
  }
  return (
    <>
      <Button disabled={disabled} onClick={enter}>
        Open the demo
      </Button>
      <Notice tone="danger">{error ?? failure}</Notice>
    </>
  );
}
