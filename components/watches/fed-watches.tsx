import type { ReactNode } from "react";
import { QueueCount } from "@/components/inbox/queue-link";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { counted, countedFamilies, formatCount } from "@/lib/base/format";
import { lackingSpec, queueSpec, watchHref } from "@/lib/watches/queue";
import type { FedWatch } from "@/lib/watches/views";

const MOST_SHOWN = 50;

interface FedWatchesProps {
  /** Absent where the reader has no watches. */
  watches?: FedWatch[];
  importId: string;
  collectionId: number;
}

export function FedWatches({ watches, importId: of, collectionId }: FedWatchesProps): ReactNode {
  if (!watches) return null;
  const more = watches.length - MOST_SHOWN;
  return (
    <Card
      title="Watches"
      description={watches.length === 0 && "This import gave none of your watches a new hit."}
    >
      {watches.length > 0 && (
        <ul aria-label="Watches that it fed" className="flex flex-col gap-1.5">
          {watches.slice(0, MOST_SHOWN).map(({ id, name, project, hits, outside, lacking }) => (
            <li key={id} className="wrap-anywhere">
              <TextLink href={watchHref(id)} className="font-medium underline">
                {name}
              </TextLink>{" "}
              <span className="text-muted">({project.name})</span>:{" "}
              <QueueCount count={hits} spec={queueSpec({ type: "watch", id, part: "all", of }, project.id)}>
                {counted(hits, "hit")}
              </QueueCount>
              .{" "}
              {outside > 0 && (
                <strong className="font-medium">
                  It does not cover this collection, and so misses{" "}
                  <QueueCount
                    count={outside}
                    spec={queueSpec({ type: "watch", id, part: "outside", of }, project.id)}
                  >
                    {counted(outside, "match", "matches")}
                  </QueueCount>
                  .{" "}
                </strong>
              )}
              {lacking && (
                <>
                  <QueueCount count={lacking.families} spec={lackingSpec(id, project.id, collectionId)}>
                    {countedFamilies(lacking.families)}
                  </QueueCount>{" "}
                  in this collection came with no {lacking.fields}, so it may miss something there.
                </>
              )}
            </li>
          ))}
          {more > 0 && <li className="text-muted">And {formatCount(more)} more, under Queues.</li>}
        </ul>
      )}
    </Card>
  );
}
