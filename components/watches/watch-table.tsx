import type { ReactNode } from "react";
import { QueueCount } from "@/components/inbox/queue-link";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/link";
import { figures, Table } from "@/components/ui/table";
import { counted } from "@/lib/base/format";
import { queueSpec, WATCH_PART_LABELS, watchHref } from "@/lib/watches/queue";
import type { WatchSummary } from "@/lib/watches/views";

const COUNTED = ["waiting", "unassigned", "judged", "cleared"] as const;

export function WatchTable({
  watches,
  namesProjects,
}: {
  watches: WatchSummary[];
  namesProjects?: boolean;
}): ReactNode {
  return (
    <Table
      label="Watches"
      columns={[
        "Watch",
        "Covers",
        { label: "Last import", className: "whitespace-nowrap" },
        ...figures(...COUNTED.map((part) => WATCH_PART_LABELS[part])),
        { label: "Waits since", className: "whitespace-nowrap" },
      ]}
    >
      {watches.map(
        ({ id, name, project, kind, coverage, limitedTo, fedOn, counts, oldest, stopped, muted }) => (
          <tr key={id}>
            <td className="min-w-48 wrap-anywhere">
              <TextLink href={watchHref(id)} className="font-medium">
                {name}
              </TextLink>{" "}
              {stopped ? (
                <Badge>Stopped</Badge>
              ) : (
                coverage.problem && <Badge tone="danger">Cannot be checked</Badge>
              )}{" "}
              {muted && <Badge>Not in your inbox</Badge>}
              <div className="text-xs text-muted">{namesProjects ? `${kind} · ${project.name}` : kind}</div>
            </td>
            <td className="min-w-32">
              {limitedTo ? `Only ${limitedTo.join(", ") || "a removed collection"}` : "All collections"}{" "}
              {counts.outside > 0 && (
                <Badge tone="warn">misses {counted(counts.outside, "match", "matches")}</Badge>
              )}
            </td>
            <td className="whitespace-nowrap tabular-nums">{fedOn ?? "None"}</td>
            {COUNTED.map((part) => (
              <td key={part} className="text-right">
                <QueueCount count={counts[part]} spec={queueSpec({ type: "watch", id, part }, project.id)} />
              </td>
            ))}
            <td className="whitespace-nowrap tabular-nums">{oldest}</td>
          </tr>
        ),
      )}
    </Table>
  );
}
