import { clsx } from "clsx";
import type { ReactNode } from "react";
import { stopAdvice } from "@/components/relevance/stop-advice";
import { TextLink } from "@/components/ui/link";
import { formatCount } from "@/lib/base/format";
import { isEstimateSort } from "@/lib/query/guess";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import { describeRemaining, type Progress, unreadCount } from "@/lib/relevance/progress";
import type { Learned } from "@/lib/relevance/views";

function FindsLine({ progress: { curve, read, found, remaining = 0 } }: { progress: Progress }): ReactNode {
  return (
    <svg
      role="img"
      aria-label="Finds against families read. The top is what the set is guessed to hold."
      viewBox={`0 0 ${read || 1} ${found + remaining || 1}`}
      preserveAspectRatio="none"
      className="h-5 w-20 -scale-y-100 overflow-visible border-t border-l"
    >
      <polyline
        points={curve.join(" ")}
        vectorEffect="non-scaling-stroke"
        strokeWidth={1.5}
        className="fill-none stroke-accent"
      />
    </svg>
  );
}

/** It keeps its height while it loads, so that the patent below does not move. */
export function ScreeningProgress({ spec, learned }: { spec: SearchSpec; learned?: Learned }): ReactNode {
  const progress = learned?.progress;
  const remaining = progress && unreadCount(progress) > 0 && describeRemaining(progress);
  const isLearning = isEstimateSort(spec.sort);
  return (
    <div className="flex min-h-6 flex-wrap items-center gap-x-3 text-xs tabular-nums">
      {progress && learned.isWhole && (
        <>
          <FindsLine progress={progress} />
          <span>
            {formatCount(progress.found)} found in {formatCount(progress.read)} read
            {remaining && <span className="text-muted">; {remaining} guessed to remain</span>}
          </span>
          <span
            aria-live={progress.mayStop ? "polite" : "off"}
            className={clsx(progress.mayStop ? "font-medium text-good" : "text-muted")}
          >
            {stopAdvice(progress)}
          </span>
          {!isLearning && unreadCount(progress) > 0 && (
            <TextLink href={specHref("/screen", { ...spec, sort: "likely" })}>
              Read the likeliest first
            </TextLink>
          )}
        </>
      )}
      {learned && (
        <TextLink href={`/projects/${learned.projectId}/relevance`}>
          {spec.kind === "sample"
            ? "Estimates are hidden in a sample. See what it shows"
            : "Chart and threshold"}
        </TextLink>
      )}
    </div>
  );
}
