import type { ReactNode } from "react";
import { QueueCount } from "@/components/inbox/queue-link";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { counted, countedFamilies } from "@/lib/base/format";
import { specHref } from "@/lib/query/search-url";
import { MOST_NAMED } from "@/lib/watches/hit-reason";
import { queueSpec } from "@/lib/watches/queue";
import type { WatchView } from "@/lib/watches/views";

const quoted = (names: string[]): string => names.map((name) => `“${name}”`).join(", ");

/** What a watch looks for and where, and what it cannot see. `remedies` go with the matches that it does not cover. */
export function WatchCoverage({ watch, remedies }: { watch: WatchView; remedies: ReactNode }): ReactNode {
  const { id, project, coverage, limitedTo, fedOn, madeOn, counts, outsideIn, spec, numbers = [] } = watch;
  const { subject, lacking, problem } = coverage;
  const facts = {
    "Looks for": subject && spec ? <TextLink href={specHref("/search", spec)}>{subject}</TextLink> : subject,
    Covers: limitedTo
      ? `Only ${quoted(limitedTo) || "a collection that has been removed"}`
      : "All collections, and later ones",
    "Last import": fedOn ?? "None yet",
    "Watching since": madeOn,
  };
  return (
    <>
      <dl className="flex flex-wrap gap-x-8 gap-y-2">
        {Object.entries(facts).map(
          ([label, value]) =>
            value && (
              <div key={label} className="max-w-xl min-w-0">
                <dt className="text-xs font-medium text-muted">{label}</dt>
                <dd className="line-clamp-4 wrap-anywhere">{value}</dd>
              </div>
            ),
        )}
      </dl>
      {numbers.length > MOST_NAMED && (
        <details className="text-xs">
          <summary className="cursor-pointer text-muted">The numbers that it follows</summary>
          <p tabIndex={0} className="max-h-40 overflow-y-auto wrap-anywhere">
            {numbers.join(", ")}
          </p>
        </details>
      )}
      {problem && (
        <Notice tone="danger">
          This watch cannot be checked. {problem} Its hits stay, and it catches up once it can be run.
        </Notice>
      )}
      {(counts.outside > 0 || limitedTo?.length === 0) && (
        <Notice tone="warn">
          <div className="flex flex-wrap items-center gap-2">
            <p className="min-w-0 flex-1 basis-64">
              <QueueCount
                count={counts.outside}
                spec={queueSpec({ type: "watch", id, part: "outside" }, project.id)}
              >
                {counted(counts.outside, "new family matches", "new families match")}
              </QueueCount>{" "}
              in {quoted(outsideIn) || "other collections"}, which this watch does not cover.
            </p>
            {remedies}
          </div>
        </Notice>
      )}
      {lacking && (
        <Notice>
          <QueueCount
            count={lacking.families}
            spec={queueSpec({ type: "watch", id, part: "lacking" }, project.id)}
          >
            {countedFamilies(lacking.families)}
          </QueueCount>{" "}
          came with no {lacking.fields}, so this watch may miss something there. It looks again if a later
          file fills that in.
        </Notice>
      )}
    </>
  );
}
