"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import type { Action } from "@/lib/base/result";
import { Button } from "./button";
import { Notice } from "./notice";
import { useChange } from "./use-action";
import { useNavigation } from "./use-navigation";

interface ActionFormProps<Output> {
  /** Gets the fields by name, as text; a name that ends in `[]` gives a list. A string result is an address to go to. */
  action: Action<never, Output>;
  /** What the action gets besides the fields. */
  given?: object;
  /** Takes the result, and no address is then gone to. */
  onDone?(value: Output, fields: Record<string, unknown>): void;
  submitLabel: string;
  /** Said after success. */
  doneLabel?: string;
  /** Empties the fields after success. They are always kept after an error. */
  reset?: boolean;
  inline?: boolean;
  children: ReactNode;
}

function fieldsOf(form: HTMLFormElement): Record<string, unknown> {
  const data = new FormData(form);
  return Object.fromEntries(
    [...data.keys()].map((name) =>
      name.endsWith("[]") ? [name.slice(0, -2), data.getAll(name)] : [name, data.get(name)],
    ),
  );
}

/** A form that calls a server action, and shows its error. */
export function ActionForm<Output>(props: ActionFormProps<Output>): ReactNode {
  const { action, given, onDone, submitLabel, doneLabel, reset, inline, children } = props;
  const { navigate } = useNavigation();
  const { run, disabled, error } = useChange(action);
  const [done, setDone] = useState(false);
  const submit = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = fieldsOf(form);
    const result = await run({ ...fields, ...given } as never, (value) => {
      if (reset) form.reset();
      if (onDone) onDone(value, fields);
      else if (typeof value === "string") navigate(value);
    });
    setDone(result.ok);
  };
  return (
    <form method="post" onSubmit={submit} onChange={() => setDone(false)} className="flex flex-col gap-3">
      <div className={inline ? "flex flex-wrap items-end gap-2" : "flex flex-col gap-3"}>
        {children}
        <div className="flex items-center gap-3">
          <Button type="submit" tone="primary" disabled={disabled}>
            {submitLabel}
          </Button>
          {done && doneLabel && (
            <span role="status" className="text-good">
              {doneLabel}
            </span>
          )}
        </div>
      </div>
      <Notice tone="danger">{error}</Notice>
    </form>
  );
}
