"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import { Field, Input, Select, Textarea } from "@/components/ui/fields";
import type { Action } from "@/lib/base/result";
import { MAX_WATCH_NAME } from "@/lib/watches/target";
import { TYPED_KINDS, type TypedKind } from "@/lib/watches/typed-watch";

export function NewWatchForm({
  project,
  create,
}: {
  project: string;
  create: Action<never, string>;
}): ReactNode {
  const [kind, setKind] = useState<TypedKind>("query");
  const choice = TYPED_KINDS[kind];
  const isList = kind === "citations" || kind === "family";
  return (
    <ActionForm inline action={create} submitLabel="Start watching">
      <input type="hidden" name="project" value={project} />
      <Field label="What to watch">
        <Select
          name="kind"
          value={kind}
          onChange={(event) => setKind(event.target.value as TypedKind)}
          options={Object.entries(TYPED_KINDS).map(([value, { label }]) => [value, label])}
        />
      </Field>
      {"asks" in choice && (
        <Field label={choice.asks} className="flex-2 basis-56">
          {isList ? (
            <Textarea name="text" rows={1} required className="field-sizing-content max-h-40" />
          ) : (
            <Input name="text" required />
          )}
        </Field>
      )}
      <Field label="Name (optional)" className="flex-1 basis-36">
        <Input name="name" maxLength={MAX_WATCH_NAME} />
      </Field>
    </ActionForm>
  );
}
