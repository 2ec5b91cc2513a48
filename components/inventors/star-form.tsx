"use client";

import type { ReactNode, SubmitEvent } from "react";
import { Button } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { Checkbox, Field, Textarea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useChange } from "@/components/ui/use-action";
import type { Action } from "@/lib/base/result";
import { MAX_WHY, type ShortlistEntry, type StarChange } from "@/lib/inventors/shortlist";

export type Starred = Omit<ShortlistEntry, "field">;

interface StarFormProps {
  /** Absent until they are starred. */
  entry?: Starred;
  save: Action<StarChange["change"], void>;
}

/** Stands in a dialog, which it closes when it has saved. */
export function StarForm({ entry, save }: StarFormProps): ReactNode {
  const { run, pending, error } = useChange(save);
  const send = (change: StarChange["change"], within: Element): void =>
    void run(change, () => within.closest("dialog")?.close());
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    send({ why: String(form.get("why")), follow: form.has("follow") }, event.currentTarget);
  }
  function remove(button: Element): void {
    if (!entry?.why || window.confirm("Remove them, and delete what was written about them?"))
      send("remove", button);
  }
  return (
    <form method="post" onSubmit={submit} className="flex flex-col gap-3">
      <Field label="Why">
        <Textarea name="why" rows={4} maxLength={MAX_WHY} defaultValue={entry?.why} />
      </Field>
      <Checkbox
        name="follow"
        defaultChecked={Boolean(entry?.watchId)}
        label="Follow their new filings in the inbox"
      />
      <div className="flex justify-between gap-2">
        <Button type="submit" tone="primary" disabled={pending}>
          {entry ? "Save" : "Add to the shortlist"}
        </Button>
        {entry && (
          <Button tone="quiet" disabled={pending} onClick={({ currentTarget }) => remove(currentTarget)}>
            Remove from the shortlist
          </Button>
        )}
      </div>
      <Notice tone="danger">{error}</Notice>
    </form>
  );
}

export function saving({ id, why }: Starred, action: Action<StarChange, void>): StarFormProps["save"] {
  return (change, team) => action({ id, was: why, change }, team);
}

export function EditStar({
  name,
  entry,
  change,
}: {
  name: string;
  entry: Starred;
  change: Action<StarChange, void>;
}): ReactNode {
  return (
    <DialogButton
      small
      label={
        <>
          Edit<span className="sr-only"> {name}</span>
        </>
      }
      title={name}
    >
      <StarForm entry={entry} save={saving(entry, change)} />
    </DialogButton>
  );
}
