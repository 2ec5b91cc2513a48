"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/fields";
import type { Action } from "@/lib/base/result";
import type { SearchSpec } from "@/lib/query/search-spec";

interface SaveSearchProps {
  spec: SearchSpec;
  suggestedName: string;
  save: Action<{ spec: SearchSpec; name: string }>;
}

export function SaveSearch({ spec, suggestedName, save }: SaveSearchProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small aria-expanded={open} onClick={() => setOpen(!open)}>
        Save search
      </Button>
      {open && (
        <div className="w-full rounded-lg border bg-surface p-3">
          <ActionForm
            inline
            action={({ name }: { name: string }, pageTeam) => save({ spec, name }, pageTeam)}
            submitLabel="Save"
            doneLabel="Saved. The project’s search log will show what is new."
          >
            <Field label="Name of the search" className="flex-1 basis-48">
              <Input
                name="name"
                defaultValue={suggestedName.slice(0, 120)}
                maxLength={120}
                required
                autoFocus
              />
            </Field>
          </ActionForm>
        </div>
      )}
    </>
  );
}
