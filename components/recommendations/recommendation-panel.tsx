"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { WhenSeen } from "@/components/ui/when-seen";
import type { Action } from "@/lib/base/result";
import { originOf } from "@/lib/recommend/context-url";
import type { Panel, PanelRequest, PanelResponse } from "@/lib/recommend/panel";
import type { RecommendContext } from "@/lib/recommend/request";
import { RecommendationRow } from "./recommendation-row";
import { useMethod } from "./use-method";
import { usePanel } from "./use-panel";

const WORDING: Record<RecommendContext["kind"], { title: string; empty: string }> = {
  home: {
    title: "Recommended for you",
    empty: "Search, and open or bookmark a patent. One is enough to start.",
  },
  search: { title: "Recommended", empty: "Nothing beyond these results. Open a few, or try other words." },
  patent: {
    title: "Recommended with this patent",
    empty: "No unread patent is related to this one. Import more from its field.",
  },
  seeds: {
    title: "Recommended",
    empty: "No unread patent is related to these. Import more from their field.",
  },
  project: {
    title: "Recommended for this project",
    empty: "Bookmark a patent in this project, and more like it appear here.",
  },
};
const NO_CO_OPERATIONS = "Nobody who searches like you has used these patents together with others yet.";

interface PanelProps {
  context: RecommendContext;
  top: number;
  load: Action<PanelRequest, Panel>;
  respond: Action<PanelResponse>;
}

export function RecommendationPanel({ context, top, load, respond }: PanelProps): ReactNode {
  const [method] = useMethod();
  const pathname = usePathname();
  const { result, retry } = usePanel(load, { context, method, top });
  const panel = result?.ok ? result.value : undefined;
  const list = panel?.recommendations ?? [];
  const about = { method, place: context.kind, ...originOf(context) } as const;
  const { title, empty } = WORDING[context.kind];
  return (
    <div
      role="region"
      aria-label="Recommendations"
      aria-busy={!result || panel?.updating}
      className="min-w-0 print:hidden"
    >
      <Card title={title} description={method === "paper" && "From colleagues alone"}>
        {result && !result.ok && (
          <Notice tone="danger">
            {result.message}{" "}
            <button type="button" className="link" onClick={retry}>
              Retry
            </button>
          </Notice>
        )}
        {panel?.paused && (
          <p className="text-xs text-muted">
            Recording is paused, so your own work does not count here, and a dismissal is not kept.
          </p>
        )}
        {(!result || (panel && list.length === 0)) && (
          <p role="status" className="text-muted">
            {!panel || panel.updating
              ? "Looking for patents…"
              : method === "paper"
                ? NO_CO_OPERATIONS
                : empty}
          </p>
        )}
        {panel && list.length > 0 && (
          <ol className="-my-2 divide-y">
            {list.map((recommendation) => (
              <RecommendationRow
                key={recommendation.number}
                {...{ recommendation, context, top, about, respond }}
                remoteImages={panel.remoteImages}
              />
            ))}
          </ol>
        )}
        {pathname !== "/recommendations" && (
          <TextLink href="/recommendations" className="self-start text-xs">
            How recommendations work
          </TextLink>
        )}
        {list.length > 0 && (
          <WhenSeen
            action={respond}
            input={{ ...about, response: "show" as const, patents: list.map(({ number }) => number) }}
          />
        )}
      </Card>
    </div>
  );
}
