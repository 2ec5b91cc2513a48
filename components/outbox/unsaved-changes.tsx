"use client";

import { groups } from "d3-array";
import { type ReactNode, useEffect } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/base/format";
import type { Entry } from "./outbox";
import { useOutbox, useOutboxState } from "./use-outbox";

function Unsaved({
  entries,
  reason,
  children,
}: {
  entries: Entry[];
  reason: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Notice tone="danger">
      <div className="flex flex-wrap items-center gap-2">
        <p className="min-w-0 flex-1 basis-64">
          <strong>{counted(entries.length, "change")} not saved.</strong> {reason}
        </p>
        {children}
      </div>
      <ul aria-label="Not saved" tabIndex={0} className="mt-1 max-h-16 overflow-y-auto text-xs wrap-anywhere">
        {groups(entries, ({ subject }) => subject).map(([subject, own]) => (
          <li key={subject}>
            <span className="font-medium">{subject}</span>:{" "}
            {own.map(({ description }) => description).join("; ")}
          </li>
        ))}
      </ul>
    </Notice>
  );
}

/** Lists, on every page, the changes that could not be saved, until they are saved or discarded. */
export function UnsavedChanges(): ReactNode {
  const outbox = useOutbox();
  const { entries, problem, volatile } = useOutboxState();
  const byRefusal = groups(entries, ({ refusal }) => refusal).filter(([refusal]) => refusal ?? problem);
  const isAtRisk = Boolean(volatile || (problem && entries.some(({ refusal }) => !refusal)));
  useEffect(() => {
    if (!isAtRisk) return;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [isAtRisk]);

  if (byRefusal.length === 0) return null;
  const keeping = volatile
    ? "This browser cannot store your work, so keep this tab open while it tries again."
    : "This browser keeps your work and tries again, so you can go on.";
  return (
    <div className="sticky top-0 z-10 flex flex-col gap-1 bg-surface px-4 py-1.5 print:hidden">
      {byRefusal.map(([refusal, own]) => (
        <Unsaved key={refusal ?? ""} entries={own} reason={refusal ?? `${problem} ${keeping}`}>
          <Button small onClick={() => outbox.retry()}>
            Retry now
          </Button>
          {refusal && (
            <Button small onClick={() => outbox.discard(own)}>
              Discard
            </Button>
          )}
        </Unsaved>
      ))}
    </div>
  );
}
