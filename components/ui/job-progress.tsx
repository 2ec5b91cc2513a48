"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { isFinished, type JobStatus } from "@/lib/base/job-status";
import { Button } from "./button";
import { Notice } from "./notice";
import { ProgressBar } from "./progress-bar";

const POLL_MS = 300;

interface JobProgressProps {
  id: string;
  cancellable?: boolean;
  /** Given no status if the job can no longer be seen. By default the page is refreshed. */
  onEnd?: (status?: JobStatus) => void;
}

/** Follows a job until it ends. */
export function JobProgress({ id, cancellable, onEnd }: JobProgressProps): ReactNode {
  const router = useRouter();
  const [status, setStatus] = useState<JobStatus>();
  const address = `/api/jobs/${id}`;
  const end = useEffectEvent((last?: JobStatus) => (onEnd ? onEnd(last) : router.refresh()));
  useEffect(() => {
    const controller = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const poll = async (): Promise<void> => {
      const response = await fetch(address, { signal: controller.signal }).catch(() => undefined);
      const latest: JobStatus | undefined = response?.ok
        ? await response.json().catch(() => undefined)
        : undefined;
      if (controller.signal.aborted) return;
      if (latest) setStatus(latest);
      const isOver = latest ? isFinished(latest) : response !== undefined && response.status < 500;
      if (isOver) end(latest);
      else timer = setTimeout(poll, POLL_MS);
    };
    void poll();
    return () => {
      controller.abort();
      clearTimeout(timer);
    };
  }, [address]);
  if (status?.state === "failed") return <Notice tone="danger">{status.error}</Notice>;
  if (status?.state === "cancelled") return <Notice>Cancelled.</Notice>;
  return (
    <div className="flex items-end gap-3">
      <ProgressBar {...(status?.progress ?? { label: "Starting" })} />
      {cancellable && (
        <Button small onClick={() => fetch(address, { method: "DELETE" })}>
          Cancel
        </Button>
      )}
    </div>
  );
}
