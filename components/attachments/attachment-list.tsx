"use client";

import { FileText, Paperclip, X } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { sendFile, type UploadTarget } from "@/components/import/send-file";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { callRoute } from "@/components/ui/call-route";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { pageTeam } from "@/components/ui/use-action";
import { useFetched } from "@/components/ui/use-fetched";
import { formatPercent } from "@/lib/base/format";
import {
  attachmentHref,
  type AttachmentTarget,
  type AttachmentView,
  MAX_ATTACHMENT_BYTES,
} from "@/lib/claim-chart/attachment";
import { sourceQuery } from "@/lib/claim-chart/mapping";
import { sizeText } from "@/lib/formats/limits";
import { specHref } from "@/lib/query/search-url";

const PATH = "/api/attachments";

/** Gives the reason if it could not. */
async function attach(
  target: AttachmentTarget,
  file: File,
  onProgress: (share: number) => void,
): Promise<string | undefined> {
  const upload = await callRoute<UploadTarget>("POST", PATH, {
    ...target,
    name: file.name,
    size: file.size,
    team: pageTeam(),
  });
  if (!upload.ok) return upload.message;
  const problem = await sendFile(file, upload.value, new AbortController().signal, (sent) =>
    onProgress(sent / file.size),
  );
  if (problem) return problem;
  const attached = await callRoute("PUT", PATH, { ...target, uploadId: upload.value.id });
  return attached.ok ? undefined : attached.message;
}

/** A document's PDFs, with the means to add and delete them. It stays empty for a reader who is in no team. */
export function AttachmentList(target: AttachmentTarget): ReactNode {
  const { source, project } = target;
  const router = useRouter();
  const picker = useRef<HTMLInputElement>(null);
  const [changes, setChanges] = useState(0);
  const [sent, setSent] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const attachments = useFetched<AttachmentView[]>(specHref(PATH, { project }, sourceQuery(source)), changes);
  const finish = (failure?: string): void => {
    setProblem(failure);
    setSent(undefined);
    setChanges((count) => count + 1);
    // A paper's page shows its file.
    if (source.type === "paper") router.refresh();
  };
  const add = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    setSent(0);
    finish(await attach(target, file, setSent));
    input.value = "";
  };
  const remove = async ({ id, name }: AttachmentView): Promise<void> => {
    if (!window.confirm(`Delete ${name} for everyone? What charts cite from it stays in them.`)) return;
    const deleted = await callRoute("DELETE", `${PATH}/${id}`);
    finish(deleted.ok ? undefined : deleted.message);
  };
  return (
    <div className="space-y-2 print:hidden">
      <div
        role="group"
        aria-label="Attachments"
        className="flex min-h-7 flex-wrap items-center gap-x-3 gap-y-1"
      >
        {attachments?.map((attachment) => (
          <span key={attachment.id} className="flex min-w-0 items-center gap-1">
            <FileText aria-hidden className="size-4 shrink-0 text-muted" />
            <TextLink className="truncate" href={attachmentHref(attachment.id, project)}>
              {attachment.name}
            </TextLink>
            {attachment.restricted && <Badge tone="warn">restricted</Badge>}
            {attachment.canDelete && (
              <Button
                small
                tone="quiet"
                aria-label={`Delete ${attachment.name}`}
                onClick={() => remove(attachment)}
              >
                <X aria-hidden />
              </Button>
            )}
          </span>
        ))}
        {attachments && (
          <span className="flex items-center gap-2 text-xs text-muted">
            <Button
              small
              className="text-ink"
              disabled={sent !== undefined}
              onClick={() => picker.current?.click()}
            >
              <Paperclip aria-hidden /> Attach a PDF
            </Button>
            {sent === undefined
              ? `up to ${sizeText(MAX_ATTACHMENT_BYTES)}`
              : `Sending… ${formatPercent(sent)}`}
            <input
              ref={picker}
              hidden
              type="file"
              accept=".pdf,application/pdf"
              onChange={({ target: input }) => add(input)}
            />
          </span>
        )}
      </div>
      <Notice tone="danger">{problem}</Notice>
    </div>
  );
}
