import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { figures, Table, unseen } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import type { LogLine } from "@/lib/projects/project-view";
import { specHref } from "@/lib/query/search-url";

interface LogTableProps {
  log: LogLine[];
  /** Fills a last column. */
  actions?(line: LogLine): ReactNode;
}

export function LogTable({ log, actions }: LogTableProps): ReactNode {
  return (
    <Table
      label="Search log"
      columns={["Number", "Search", "Read as", "Date", ...figures("Hits"), actions && unseen("Actions")]}
    >
      {log.map(({ id, ordinal, spec, name, label, reading, limits, day, count }, index) => (
        <tr key={id} className="break-inside-avoid">
          <th scope="row">#{ordinal}</th>
          <td className="min-w-48 wrap-anywhere">
            <TextLink className="line-clamp-5 w-fit print:line-clamp-none" href={specHref("/search", spec)}>
              {name ?? label}
            </TextLink>
            <div className="text-xs text-muted">{limits}</div>
          </td>
          <td className="min-w-48">
            <code className="line-clamp-6 text-xs wrap-anywhere select-all print:line-clamp-none">
              {reading}
            </code>
          </td>
          <td className="whitespace-nowrap">{day}</td>
          <td className="text-right">{formatCount(count)}</td>
          {actions && <td className="text-right">{actions(log[index])}</td>}
        </tr>
      ))}
    </Table>
  );
}
