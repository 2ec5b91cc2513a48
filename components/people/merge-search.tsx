"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { counted } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import type { Profile } from "@/lib/patent/people/profile";
import type { MergeAction } from "./doubt-list";

interface MergeSearchProps {
  personId: string;
  find: Action<{ name: string }, Profile[]>;
  merge: MergeAction;
}

/** Finds anyone by name, such as a person's former name, to merge them into this person. */
export function MergeSearch({ personId, find, merge }: MergeSearchProps): ReactNode {
  const { run, pending, error } = useAction(find);
  const [found, setFound] = useState<Profile[]>();
  const submit = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const result = await run({ name: String(new FormData(event.currentTarget).get("name")) });
    if (result.ok) setFound(result.value.filter((other) => other.personId !== personId));
  };
  return (
    <div className="flex flex-col gap-2">
      <form method="post" onSubmit={submit} className="flex items-end gap-2">
        <Field label="The other person’s name">
          <Input name="name" required maxLength={200} />
        </Field>
        <Button type="submit" disabled={pending}>
          Find
        </Button>
      </form>
      <Notice tone="danger">{error}</Notice>
      {found?.length === 0 && <p className="text-muted">Nobody else has that name.</p>}
      <ul className="flex flex-col divide-y">
        {found?.map(({ personId: otherId, name, patentIds, assignees }) => (
          <li key={otherId} className="flex items-center gap-3 py-1.5">
            <span className="min-w-0 flex-1">
              <TextLink href={`/inventors/${otherId}`}>{name}</TextLink>{" "}
              <span className="text-muted">
                {[counted(patentIds.length, "patent"), ...assignees.slice(0, 1)].join(", ")}
              </span>
            </span>
            <ActionButton
              small
              action={merge}
              input={{ kind: "merge", personId, otherId }}
              aria-label={`Merge ${name}`}
            >
              Merge
            </ActionButton>
          </li>
        ))}
      </ul>
    </div>
  );
}
