"use client";

import { type ReactNode, type SubmitEvent, useRef, useState } from "react";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import type { Action, Result } from "@/lib/base/result";
import type { JudgeView } from "@/lib/evaluation/judge-view";
import { type Addition, MAX_COMMENT_LENGTH } from "@/lib/evaluation/judging";

export interface AdditionActions {
  add: Action<Addition, JudgeView["additions"]>;
  remove: Action<string, JudgeView["additions"]>;
}

/** Without `needId`, once judging is done, the judge chooses the need. */
export function MissedPatents({
  view,
  needId,
  ...actions
}: AdditionActions & { view: JudgeView; needId?: string }): ReactNode {
  const [additions, setAdditions] = useState(view.additions);
  const [isOpen, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const [add, remove] = [useAction(actions.add), useAction(actions.remove)];
  useHotkeys({ a: () => setOpen(true), A: () => setOpen(true) });

  const close = (): void => {
    setOpen(false);
    opener.current?.focus();
  };
  const keep = (result: Result<JudgeView["additions"]>): boolean => {
    if (result.ok) setAdditions(result.value);
    return result.ok;
  };
  const submit = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    if (keep(await add.run({ needId, ...fields, grade: Number(fields.grade) } as Addition))) close();
  };

  return (
    <div className="flex flex-col gap-2 border-t pt-3">
      <Button
        ref={opener}
        small
        tone="quiet"
        className="self-start"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Kbd>A</Kbd> Add a patent that is missing
      </Button>
      {isOpen && (
        <form
          onSubmit={submit}
          onKeyDown={(event) => event.key === "Escape" && close()}
          className="flex flex-col gap-2"
        >
          <Field label="Publication number">
            <Input name="number" required autoFocus placeholder="US 7,842,882 B2" />
          </Field>
          {!needId && (
            <Field label="For the need">
              <Select name="needId" options={view.needs.map(({ id, title }) => [id, title])} />
            </Field>
          )}
          <Field label="Its grade">
            <Select
              name="grade"
              options={[3, 2, 1].map((grade) => [grade, `${grade} · ${view.rubric.labels[grade]}`])}
            />
          </Field>
          <Field label="Why (optional)">
            <Input name="comment" maxLength={MAX_COMMENT_LENGTH} />
          </Field>
          <Button type="submit" tone="primary" className="self-start" disabled={add.pending}>
            Add
          </Button>
          <Notice tone="danger">{add.error}</Notice>
        </form>
      )}
      <Notice tone="danger">{remove.error}</Notice>
      {additions
        .filter((addition) => !needId || addition.needId === needId)
        .map(({ id, number, grade }) => (
          <p key={id} className="flex items-center justify-between gap-2">
            <span>
              You added {number}, grade {grade}
            </span>
            <Button
              small
              tone="quiet"
              aria-label={`Remove ${number}`}
              onClick={async () => keep(await remove.run(id))}
            >
              Remove
            </Button>
          </p>
        ))}
    </div>
  );
}
