"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { callRoute } from "@/components/ui/call-route";
import { Field } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useLoadingBar } from "@/components/ui/use-loading-bar";
import { counted } from "@/lib/base/format";
import type { Result } from "@/lib/base/result";
import { describeOutcome } from "@/lib/projects/bulk";
import {
  MOST_SHEET_BYTES,
  SHEET_TOO_LARGE,
  type SheetChoices,
  type SheetReading,
} from "@/lib/projects/marks-sheet";
import { SheetChoicesForm } from "./sheet-choices-form";

interface Sent {
  project: string;
  file: File;
  choices: SheetChoices;
  store: boolean;
}

async function send({ project, file, choices, store }: Sent): Promise<Result<SheetReading>> {
  if (file.size > MOST_SHEET_BYTES) return { ok: false, code: "invalid", message: SHEET_TOO_LARGE };
  const query = new URLSearchParams({ project, name: file.name, choices: JSON.stringify(choices) });
  if (store) query.set("store", "1");
  return callRoute(
    "POST",
    `/api/categories/sheet?${query}`,
    file,
    "The file could not be sent. Choose it again.",
  );
}

function LeftOut({ reason, count, first }: SheetReading["notFound"] & { reason: string }): ReactNode {
  if (count === 0) return null;
  return (
    <details>
      <summary className="link w-fit">
        Left out: {counted(count, "number")} {reason}
      </summary>
      <p className="text-xs text-muted">
        {first.join(", ")}
        {count > first.length && " …"}
      </p>
    </details>
  );
}

/** Takes a column of a sheet as verdicts or categories, after showing what it would do. */
export function SheetImport({ project }: { project: string }): ReactNode {
  const router = useRouter();
  const [file, setFile] = useState<File>();
  const [reading, setReading] = useState<SheetReading>();
  const { run, pending, disabled, error } = useAction(send);
  useLoadingBar(pending);
  const read = async (chosen: File | undefined, choices: SheetChoices, store = false): Promise<void> => {
    setFile(chosen);
    if (chosen !== file) setReading(undefined);
    if (!chosen) return;
    const result = await run({ project, file: chosen, choices, store });
    if (result.ok) setReading(result.value);
    if (store) router.refresh();
  };
  const choicesOf = ({ sheet, numbers, values, as, verdicts }: SheetReading): SheetChoices => ({
    sheet,
    numbers,
    values,
    as,
    verdicts: as === "verdict" ? verdicts : {},
  });
  return (
    <fieldset disabled={disabled} className="flex min-w-0 flex-col gap-3">
      <Field label="A CSV or Excel file, with a column of publication numbers">
        <input
          type="file"
          accept=".csv,.tsv,.txt,.xlsx,.xls,.ods"
          className="max-w-full file:mr-3 file:h-8 file:rounded-md file:border file:bg-surface file:px-3 file:font-medium"
          onChange={(event) => read(event.target.files?.[0], {})}
        />
      </Field>
      {reading && (
        <>
          <SheetChoicesForm
            reading={reading}
            choices={choicesOf(reading)}
            onChange={(choices) => read(file, choices)}
          />
          <p>
            {counted(reading.found, "row")} with a value and a patent in your collections.
            {reading.unread > 0 && ` Left out: ${counted(reading.unread, "row")} whose value is no verdict.`}
          </p>
          <LeftOut {...reading.notFound} reason="that none of your collections has" />
          <LeftOut {...reading.conflicting} reason="whose family has two verdicts in the sheet" />
          <Notice tone="warn">{reading.problem}</Notice>
          {reading.imported ? (
            <Notice tone="good">{describeOutcome(reading.imported)}</Notice>
          ) : (
            <Button
              tone="primary"
              className="self-start"
              disabled={Boolean(reading.problem)}
              onClick={() => read(file, choicesOf(reading), true)}
            >
              Import as {reading.as === "verdict" ? "my verdicts" : "categories"}
            </Button>
          )}
        </>
      )}
      <Notice tone="danger">{error}</Notice>
    </fieldset>
  );
}
