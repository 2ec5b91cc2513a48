"use client";

import { type ReactNode, type Ref, useEffect, useEffectEvent } from "react";
import { MentionHint } from "@/components/inbox/mention-hint";
import { useOutbox } from "@/components/outbox/use-outbox";
import { Button } from "@/components/ui/button";
import { leaveWhenDone, Textarea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useStoredText } from "@/components/ui/use-stored-text";
import { formatCount } from "@/lib/base/format";
import { MAX_NOTE_LENGTH } from "@/lib/projects/marks";
import type { MarksProps } from "./verdict-buttons";

export interface NoteEditorProps extends MarksProps {
  /** The note being typed is kept under the project and the patent's number. */
  draft: { project?: string; number: string };
  ref?: Ref<HTMLTextAreaElement>;
}

export function NoteEditor({ marks, onChange, draft, ref }: NoteEditorProps): ReactNode {
  const { owner } = useOutbox();
  const [text, setText] = useStoredText(
    "localStorage",
    `draft.${owner}.${draft.project ?? ""}.${draft.number}`,
  );
  const isTooLong = text.trim().length > MAX_NOTE_LENGTH;
  const add = (): void => {
    if (isTooLong || !text) return;
    if (text.trim()) onChange({ type: "note", text: text.trim() });
    setText("");
  };
  // A note that a reload put back has never had the focus, and Back takes the field away without a blur.
  const addOnLeaving = useEffectEvent(add);
  useEffect(() => () => addOnLeaving(), []);
  return (
    <div className="flex flex-col gap-1.5">
      {marks.notes.map((note, index) => (
        <div key={note.id ?? index} className="flex items-start gap-2">
          <p className="min-w-0 flex-1 whitespace-pre-wrap">
            <span className="text-xs text-muted">
              {note.name}, {note.day}:{" "}
            </span>
            {note.text}
          </p>
          {note.mine && note.id && (
            <Button
              small
              tone="quiet"
              onClick={() =>
                window.confirm("Delete this note?") && onChange({ type: "delete-note", id: note.id ?? "" })
              }
            >
              Delete
            </Button>
          )}
        </div>
      ))}
      {/* Leaving the field saves it, so that moving on to the next patent never drops a note. */}
      <Textarea
        ref={ref}
        aria-label="Add a note"
        placeholder="Add a note; @name notifies. Enter saves it; Shift+Enter starts a new line."
        rows={1}
        className="field-sizing-content w-full"
        value={text}
        onChange={(event) => setText(event.target.value)}
        onBlur={add}
        onKeyDown={leaveWhenDone}
      />
      <MentionHint text={text} project={draft.project} onChange={setText} />
      {isTooLong && (
        <Notice tone="danger">
          A note can have at most {formatCount(MAX_NOTE_LENGTH)} characters. Shorten it to save it.
        </Notice>
      )}
    </div>
  );
}
