import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { figures, Table } from "@/components/ui/table";
import { counted, formatCount, formatDay } from "@/lib/base/format";
import type { ImportSummary } from "./import-summary";

const STATES = {
  queued: <Badge>Waiting</Badge>,
  running: <Badge tone="accent">Running</Badge>,
  done: <Badge tone="good">Done</Badge>,
  failed: <Badge tone="danger">Failed</Badge>,
  cancelled: <Badge>Cancelled</Badge>,
};

export function RecentImports({ imports }: { imports: ImportSummary[] }): ReactNode {
  if (imports.length === 0) return null;
  return (
    <Card title="Recent imports">
      <Table
        label="Recent imports"
        columns={["Files", "Collection", "Date", "State", ...figures("Read", "Added", "Rejected")]}
      >
        {imports.map(({ id, files, collection, createdAt, state, result }) => (
          <tr key={id}>
            <th scope="row" className="min-w-44 wrap-anywhere">
              <TextLink href={`/import/${id}`}>
                {files[0]}
                {files.length > 1 && ` and ${counted(files.length - 1, "other")}`}
              </TextLink>
            </th>
            <td className="min-w-36 wrap-anywhere">
              {collection.name} {collection.library && <Badge>Library</Badge>}
            </td>
            <td className="whitespace-nowrap">{formatDay(createdAt)}</td>
            <td className="whitespace-nowrap">
              {result?.refused.length ? (
                <Badge tone="warn">{counted(result.refused.length, "file")} refused</Badge>
              ) : result?.warnings?.length ? (
                <Badge tone="warn">{counted(result.warnings.length, "warning")}</Badge>
              ) : (
                STATES[state]
              )}
            </td>
            {[result?.read, result?.added, result?.rejected.length].map((count, place) => (
              <td key={place} className="text-right">
                {count !== undefined && formatCount(count)}
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Card>
  );
}
