"use client";

import type { ReactNode } from "react";
import { Input, leaveWhenDone } from "@/components/ui/fields";
import { MAX_NOTE_LENGTH } from "@/lib/projects/marks";
import type { MarksProps } from "./verdict-buttons";

/** A family's notes in one line of a table, and a field for one more, which leaving it saves. */
export function NoteCell({ marks, onChange }: MarksProps): ReactNode {
  return (
    <div className="flex items-center gap-1">
      <span
        title={marks.notes.map(({ name, text }) => `${name}: ${text}`).join("\n")}
        className="max-w-56 truncate"
      >
        {marks.notes.map(({ text }) => text).join(" · ")}
      </span>
      <Input
        aria-label="Add a note"
        placeholder="+"
        maxLength={MAX_NOTE_LENGTH}
        className="h-6! w-8 max-w-none! shrink-0 border-transparent bg-transparent! px-1! focus:w-56"
        onBlur={({ currentTarget }) => {
          if (currentTarget.value.trim()) onChange({ type: "note", text: currentTarget.value.trim() });
          currentTarget.value = "";
        }}
        onKeyDown={leaveWhenDone}
      />
    </div>
  );
}
