"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { Button, LinkButton } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/fields";
import { JobProgress } from "@/components/ui/job-progress";
import { TextLink } from "@/components/ui/link";
import { answersHref } from "@/lib/analysis/analysis-view";
import type { CollectionSummary } from "@/lib/base/collection-summary";
import { counted, formatDay } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import { specHref } from "@/lib/query/search-url";

interface CollectionRowProps extends CollectionSummary {
  rename: Action<{ id: number; name: string }>;
  remove: Action<{ id: number }, unknown>;
}

export function CollectionRow(props: CollectionRowProps): ReactNode {
  const { id, name, library, patents, createdAt, removing, mayChange, removalJobId, rename, remove } = props;
  const [isRenaming, setRenaming] = useState(false);
  const spec = { filters: { collection: [String(id)] } };
  const question = `Remove “${name}” with its ${counted(patents, "patent")}${library ? " for every team" : ""}? What it says is deleted for good. Bookmarks, notes and grades stay, but show only the number until the patent is imported again.`;
  return (
    <li className="flex flex-col gap-2 py-3 first:pt-0 last:pb-0">
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <div className="min-w-0 flex-1 basis-64">
          <TextLink href={specHref("/search", spec)} className="mr-2 font-medium wrap-anywhere">
            {name}
          </TextLink>
          <Badge tone={library ? "plain" : "accent"}>{library ? "All teams" : "Your team only"}</Badge>
          <p className="text-muted">
            {counted(patents, "patent")} · since {formatDay(createdAt)}
            {removing && " · being removed"}
          </p>
        </div>
        <div className="flex flex-wrap items-center gap-1">
          <LinkButton small tone="quiet" href={answersHref(spec)}>
            Analyse
          </LinkButton>
          <LinkButton small tone="quiet" href={specHref("/inventors", spec)}>
            Inventors
          </LinkButton>
          {mayChange && !removalJobId && (
            <>
              <Button
                small
                aria-expanded={isRenaming}
                aria-label={`Rename ${name}`}
                onClick={() => setRenaming(!isRenaming)}
              >
                Rename
              </Button>
              <ActionButton
                small
                tone="danger"
                action={remove}
                input={{ id }}
                confirm={question}
                aria-label={`Remove ${name}`}
              >
                Remove
              </ActionButton>
            </>
          )}
        </div>
      </div>
      {isRenaming && (
        <ActionForm
          inline
          action={rename}
          given={{ id }}
          onDone={() => setRenaming(false)}
          submitLabel="Save"
        >
          <Field label="New name">
            <Input name="name" defaultValue={name} required maxLength={200} autoFocus className="w-72" />
          </Field>
        </ActionForm>
      )}
      {removalJobId && <JobProgress id={removalJobId} />}
    </li>
  );
}
