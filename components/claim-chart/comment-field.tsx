"use client";

import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useOutbox } from "@/components/outbox/use-outbox";
import { leaveWhenDone, Textarea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import { useStoredText } from "@/components/ui/use-stored-text";
import { COMMENT_TOO_LONG, MAX_COMMENT_LENGTH } from "@/lib/claim-chart/mapping";

interface CommentFieldProps {
  /** What is being typed is kept under this name, and outlasts a reload. */
  name: string;
  saved: string;
  onSave(comment: string): void;
}

/** Stands before a draft, so that an emptied field differs from one that was not touched. */
const EDITED = ">";

export function CommentField({ name, saved, onSave }: CommentFieldProps): ReactNode {
  const field = useRef<HTMLTextAreaElement>(null);
  useHotkeys({ m: () => field.current?.focus() });
  const [draft, setDraft] = useStoredText("localStorage", `draft.${useOutbox().owner}.${name}`);
  const text = draft ? draft.slice(EDITED.length) : saved;
  const isTooLong = text.trim().length > MAX_COMMENT_LENGTH;
  const save = (): void => {
    if (!draft || isTooLong) return;
    if (text.trim() !== saved) onSave(text.trim());
    setDraft("");
  };
  // Moving on to another feature or patent takes the field away without a blur.
  const saveOnLeaving = useEffectEvent(save);
  useEffect(() => () => saveOnLeaving(), []);
  return (
    <>
      <Textarea
        ref={field}
        aria-label="Comment"
        placeholder="Comment (m). Enter saves it."
        rows={1}
        className="field-sizing-content w-full"
        value={text}
        onChange={({ target }) => setDraft(EDITED + target.value)}
        onBlur={save}
        onKeyDown={leaveWhenDone}
      />
      <Notice tone="danger">{isTooLong && COMMENT_TOO_LONG}</Notice>
    </>
  );
}
