import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { formatDay } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";

interface DecisionListProps<Id> {
  decisions: { id: Id; text: string; by?: string; at: Date | number | string }[];
  undo: Action<{ id: Id }>;
}

export function DecisionList<Id extends string | number>({
  decisions,
  undo,
}: DecisionListProps<Id>): ReactNode {
  return (
    <ul aria-label="Decisions" className="flex flex-col divide-y">
      {decisions.map(({ id, text, by, at }) => (
        <li key={id} className="flex items-center gap-3 py-1.5">
          <span className="min-w-0 flex-1">{text}</span>
          <span className="text-xs text-muted">{[by, formatDay(at)].filter(Boolean).join(" · ")}</span>
          <ActionButton small action={undo} input={{ id }} aria-label={`Undo: ${text}`}>
            Undo
          </ActionButton>
        </li>
      ))}
    </ul>
  );
}
