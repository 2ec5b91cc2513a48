"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useState } from "react";
import { useOutboxState } from "@/components/outbox/use-outbox";
import { Button } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { callAction } from "@/components/ui/use-action";
import { useLoadingBar } from "@/components/ui/use-loading-bar";
import type { Action, Result } from "@/lib/base/result";
import {
  type BulkRequest,
  type BulkResult,
  describeOutcome,
  describeUndo,
  type UndoResult,
} from "@/lib/projects/bulk";
import type { ProjectName } from "@/lib/projects/project-view";

export interface BulkSource {
  mark: Action<BulkRequest, BulkResult>;
  undo: Action<{ project: string; id: string }, UndoResult>;
  projects: ProjectName[];
}

interface BulkState {
  projects: ProjectName[];
  /** A change is under way, or single marks are, which must not arrive after it. */
  isBusy: boolean;
  /** Goes up with each change. */
  changes: number;
  mark(request: BulkRequest): void;
  undo(project: string, id: string): void;
}

const Context = createContext<BulkState | undefined>(undefined);

export function useBulk(): BulkState | undefined {
  return use(Context);
}

/** Lets what is inside it mark many families at once. It offers Undo even if the change empties the list. */
export function BulkMarking({ source, children }: { source: BulkSource; children: ReactNode }): ReactNode {
  const router = useRouter();
  const { entries } = useOutboxState();
  const [pending, setPending] = useState(false);
  const [changes, setChanges] = useState(0);
  const [said, say] = useState<{ text: string; isFault?: boolean; done?: BulkResult }>();
  useLoadingBar(pending);
  async function run<Value>(
    call: Promise<Result<Value>>,
    tell: (value: Value) => typeof said,
  ): Promise<void> {
    setPending(true);
    const result = await call;
    setPending(false);
    setChanges((count) => count + 1);
    say(result.ok ? tell(result.value) : { text: result.message, isFault: true, done: said?.done });
    router.refresh();
  }
  const state: BulkState = {
    projects: source.projects,
    changes,
    isBusy: pending || entries.some(({ refusal }) => !refusal),
    mark: (request) =>
      run(callAction(source.mark, request), (done) => ({ text: describeOutcome(done), done })),
    undo: (project, id) =>
      run(callAction(source.undo, { project, id }), (undone) => ({ text: describeUndo(undone) })),
  };
  const done = said?.isFault ? undefined : said?.done;
  return (
    <Context value={state}>
      {children}
      {said && (
        <div
          role={said.isFault ? "alert" : "status"}
          aria-label="Last change"
          className="fixed inset-x-4 top-14 z-40 mx-auto flex w-fit max-w-3xl flex-wrap items-center gap-2 rounded-lg border border-accent bg-surface py-2 pr-2 pl-3 shadow-lg print:hidden"
        >
          <span className={said.isFault ? "text-danger" : undefined}>{said.text}</span>
          {done && (
            <TextLink href={`/projects/${done.project}`}>
              {source.projects.find(({ id }) => id === done.project)?.name}
            </TextLink>
          )}
          {done?.id && (
            <Button small disabled={state.isBusy} onClick={() => state.undo(done.project, done.id ?? "")}>
              Undo
            </Button>
          )}
          <Button small tone="quiet" onClick={() => say(undefined)}>
            Close
          </Button>
        </div>
      )}
    </Context>
  );
}
