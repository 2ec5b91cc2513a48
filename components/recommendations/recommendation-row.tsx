"use client";

import { Undo2, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Thumbnail } from "@/components/patent/thumbnail";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Link, TextLink } from "@/components/ui/link";
import { ErrorText } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/lib/base/result";
import { patentHref } from "@/lib/query/search-url";
import { whyHref } from "@/lib/recommend/context-url";
import type { PanelResponse } from "@/lib/recommend/panel";
import type { Recommendation, RecommendContext } from "@/lib/recommend/request";

const REASONS_SHOWN = 2;

interface RowProps {
  recommendation: Recommendation;
  context: RecommendContext;
  /** The length of the list that was asked for. */
  top: number;
  about: Omit<PanelResponse, "response" | "patents">;
  respond: Action<PanelResponse>;
  remoteImages: boolean;
}

export function RecommendationRow({
  recommendation,
  context,
  top,
  about,
  respond,
  remoteImages,
}: RowProps): ReactNode {
  const { number, title, assignee, year, drawingUrl, reasons, missed } = recommendation;
  const [dismissed, setDismissed] = useState(false);
  const { run, error } = useAction(respond);
  const open = (): void => void run({ ...about, response: "open", patents: [number] });
  const toggle = async (): Promise<void> => {
    const result = await run({ ...about, response: dismissed ? "restore" : "dismiss", patents: [number] });
    if (result.ok) setDismissed(!dismissed);
  };
  const label = dismissed ? `Undo dismissing ${number}` : `Dismiss ${number}`;
  return (
    <li className="flex items-start gap-2 py-2">
      {dismissed ? (
        <p role="status" className="flex-1 py-1 text-xs text-muted">
          {number} is dismissed. You will see fewer like it.
        </p>
      ) : (
        <>
          <Thumbnail url={drawingUrl} allowed={remoteImages} number={number} className="size-12" />
          <div className="flex min-w-0 flex-1 flex-col gap-0.5">
            <Link
              href={patentHref(number, about)}
              onClick={open}
              onAuxClick={({ button }) => button === 1 && open()}
              className="line-clamp-2 font-medium hover:text-accent hover:underline"
            >
              {title ?? number}
            </Link>
            <p className="truncate text-xs text-muted tabular-nums">
              {[number, year, assignee].filter(Boolean).join(" · ")}
            </p>
            <p className="text-xs">
              {missed && <Badge tone="accent">Your query missed this</Badge>}{" "}
              {reasons.slice(0, REASONS_SHOWN).map((reason) => `${reason}. `)}
              <TextLink href={whyHref(number, context, about.method, top)} aria-label={`Why ${number}?`}>
                Why?
              </TextLink>
            </p>
          </div>
        </>
      )}
      <Button small tone="quiet" aria-label={label} title={label} onClick={toggle}>
        {dismissed ? <Undo2 /> : <X />}
      </Button>
      <ErrorText className="flex-1">{error}</ErrorText>
    </li>
  );
}
