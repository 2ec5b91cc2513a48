"use client";

import { clsx } from "clsx";
import { Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useWindowEvent } from "@/components/ui/use-window-event";

/** Takes a drop anywhere on the page, since a near miss would make the browser open the file instead. */
export function DropZone({
  onFiles,
  compact,
}: {
  onFiles: (files: File[]) => void;
  compact: boolean;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const hydrated = useHydrated();
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setIsOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  };
  useWindowEvent("dragover", onDrag);
  useWindowEvent("dragleave", onDrag);
  useWindowEvent("drop", onDrag);

  return (
    <div
      className={clsx(
        "flex flex-wrap items-center justify-center gap-3 rounded-lg border border-dashed px-4 text-center",
        compact ? "py-3" : "flex-col py-12",
        isOver ? "border-accent bg-accent-soft" : "bg-surface",
      )}
    >
      <Upload aria-hidden className={clsx("text-muted", compact ? "size-4" : "size-6")} />
      <p className={clsx("font-medium", !compact && "text-base")}>
        {compact ? "Drop more files" : "Drop files here"}
      </p>
      <Button
        tone={compact ? "plain" : "primary"}
        small={compact}
        disabled={!hydrated}
        onClick={() => input.current?.click()}
      >
        Choose files
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label="Files to import"
        onChange={({ currentTarget }) => {
          onFiles([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      {!compact && (
        <p className="max-w-2xl text-muted">
          Exports from Lens, Google Patents, Espacenet, PATENTSCOPE, Orbit, Derwent, CNIPR, PatSnap and
          incoPat; USPTO, PatentsView and EPO data; RIS and BibTeX; or any spreadsheet with publication
          numbers. Zip and gzip are unpacked.
        </p>
      )}
    </div>
  );
}
