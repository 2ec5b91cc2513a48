"use client";

import { Pencil } from "lucide-react";
import { type ReactNode, type SubmitEvent, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Textarea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useChange } from "@/components/ui/use-action";
import type { Words } from "@/lib/analysis/briefing/briefing";
import type { Action } from "@/lib/base/result";

interface ItemWordsProps {
  place: { project: string; id: string };
  shown: Words;
  written: Words;
  computed: Words;
  outdated: boolean;
  action: Action<
    { project: string; id: string; change: { type: "rewrite"; words: Words; seen: Words } },
    void
  >;
  /** The item's other buttons. */
  children: ReactNode;
}

/** An item's title and sentences, and the form that rewrites them. */
export function ItemWords({
  place,
  shown,
  written,
  computed,
  outdated,
  action,
  children,
}: ItemWordsProps): ReactNode {
  const { run, pending, error } = useChange(action);
  const [draft, setDraft] = useState<{ words: Words; seen: Words }>();
  const opener = useRef<HTMLButtonElement>(null);
  function close(): void {
    setDraft(undefined);
    opener.current?.focus();
  }
  const save = (words: Words, seen: Words): void =>
    void run({ ...place, change: { type: "rewrite", words, seen } }, close);
  const edit = (words: Partial<Words>): void =>
    draft && setDraft({ ...draft, words: { ...draft.words, ...words } });
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (draft) save(draft.words, draft.seen);
  };
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1">
        <h2 className="min-w-0 text-lg font-semibold tracking-tight">{shown.title}</h2>
        <div className="flex flex-wrap items-center gap-1">
          <Button
            ref={opener}
            small
            aria-expanded={Boolean(draft)}
            onClick={() => setDraft(draft ?? { words: shown, seen: written })}
          >
            <Pencil aria-hidden />
            Rewrite
          </Button>
          {children}
        </div>
      </div>
      {draft ? (
        <form onSubmit={submit} className="flex max-w-4xl flex-col gap-2">
          <Field label="Title">
            <Input value={draft.words.title} onChange={({ target }) => edit({ title: target.value })} />
          </Field>
          <Field label="Sentences" hint={written.sentence && `Computed: ${computed.sentence}`}>
            <Textarea
              autoFocus
              rows={3}
              value={draft.words.sentence}
              onChange={({ target }) => edit({ sentence: target.value })}
            />
          </Field>
          <div className="flex flex-wrap gap-2">
            <Button type="submit" tone="primary" disabled={pending}>
              Save
            </Button>
            <Button onClick={close}>Cancel</Button>
            <Button tone="quiet" onClick={() => edit(computed)}>
              Use the computed words
            </Button>
          </div>
        </form>
      ) : (
        <p className="max-w-4xl text-base whitespace-pre-line">{shown.sentence}</p>
      )}
      {outdated && !draft && computed.sentence && (
        <Notice tone="warn">
          This was written for earlier figures. They now say: {computed.sentence}{" "}
          <Button small disabled={pending} onClick={() => save(written, written)}>
            It still holds
          </Button>
        </Notice>
      )}
      <Notice tone="danger">{error}</Notice>
    </>
  );
}
