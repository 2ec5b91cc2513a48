"use client";

import { type ChangeEvent, type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { callRoute } from "@/components/ui/call-route";
import { Notice } from "@/components/ui/notice";
import { useChange } from "@/components/ui/use-action";
import { counted } from "@/lib/base/format";

export function ImportGroups({ team }: { team: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [imported, setImported] = useState<number>();
  const { run, disabled, error } = useChange((file: File) =>
    callRoute<number>("POST", `/api/owners?${new URLSearchParams({ team })}`, file),
  );
  const send = async ({ target }: ChangeEvent<HTMLInputElement>): Promise<void> => {
    const file = target.files?.[0];
    if (!file) return;
    const result = await run(file);
    target.value = "";
    setImported(result.ok ? result.value : undefined);
  };
  return (
    <>
      <input
        ref={input}
        type="file"
        accept=".csv,.tsv,.txt"
        aria-label="List of groups"
        hidden
        onChange={send}
      />
      <Button disabled={disabled} onClick={() => input.current?.click()}>
        Import groups
      </Button>
      <Notice tone="danger">{error}</Notice>
      <Notice tone="good">
        {imported && `Imported ${counted(imported, "group")}. You can undo this under Decisions.`}
      </Notice>
    </>
  );
}
