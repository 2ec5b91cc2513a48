"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { OneTimeLink } from "@/components/ui/one-time-link";
import { useChange } from "@/components/ui/use-action";
import type { Action } from "@/lib/base/result";

interface LinkMakerProps<Input> {
  action: Action<Input, { path: string }>;
  input: Input;
  label: string;
}

/** A button that makes a one-time link, and then shows it. */
export function LinkMaker<Input>({ action, input, label }: LinkMakerProps<Input>): ReactNode {
  const { run, pending, error } = useChange(action);
  const [path, setPath] = useState<string>();
  if (path) return <OneTimeLink path={path} />;
  return (
    <>
      <Button small disabled={pending} onClick={() => run(input, (made) => setPath(made.path))}>
        {label}
      </Button>
      <Notice tone="danger">{error}</Notice>
    </>
  );
}
