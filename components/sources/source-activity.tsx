import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { JobProgress } from "@/components/ui/job-progress";
import { Notice } from "@/components/ui/notice";
import { figures, Table } from "@/components/ui/table";
import { formatCount, formatDay, formatMinute } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";

interface SourceActivityProps<Source> {
  source: Source;
  enabled: boolean;
  currentJobId?: string;
  lastCheck?: { finishedAt: Date | null; error?: string };
  files: {
    name: string;
    finishedAt: Date;
    read: number;
    kept: number;
    rejected: number;
    error?: string | null;
  }[];
  check: Action<Source>;
  retry: Action<{ source: Source; name: string }>;
}

/** A source's current or last check, and the files that it has read lately. */
export function SourceActivity<Source>(props: SourceActivityProps<Source>): ReactNode {
  const { source, enabled, currentJobId, lastCheck, files, check, retry } = props;
  const checkedAt = lastCheck?.finishedAt && formatMinute(lastCheck.finishedAt);
  return (
    <div className="flex min-w-0 flex-col gap-3">
      {enabled && currentJobId && <JobProgress key={currentJobId} id={currentJobId} cancellable />}
      {enabled && !currentJobId && (
        <>
          <div className="flex flex-wrap items-center gap-3 text-muted">
            <ActionButton small action={check} input={source}>
              Check now
            </ActionButton>
            {checkedAt && `Last checked ${checkedAt} UTC.`}{" "}
            {files.length === 0 && "No file has been read yet."}
          </div>
          <Notice tone="danger">{lastCheck?.error}</Notice>
        </>
      )}
      {files.length > 0 && (
        <Table
          label={`Latest files: ${source}`}
          columns={["File", "Read on", ...figures("Records", "Kept", "Bad")]}
        >
          {files.map(({ name, finishedAt, read, kept, rejected, error }) => (
            <tr key={name}>
              <th scope="row" className="min-w-40 wrap-anywhere">
                {name}
                {error && <p className="mb-1 text-xs font-normal text-danger">{error}</p>}
                {error && enabled && (
                  <ActionButton small action={retry} input={{ source, name }}>
                    Read again
                  </ActionButton>
                )}
              </th>
              <td className="whitespace-nowrap">{formatDay(finishedAt)}</td>
              {[read, kept, rejected].map((count, column) => (
                <td key={column} className="text-right">
                  {formatCount(count)}
                </td>
              ))}
            </tr>
          ))}
        </Table>
      )}
    </div>
  );
}
