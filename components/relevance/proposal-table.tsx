import type { ReactNode } from "react";
import { CountLink } from "@/components/ui/count-link";
import { figures, Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import { specHref } from "@/lib/query/search-url";
import type { Proposal } from "@/lib/relevance/proposals";

const HEADINGS = { word: "Word", class: "Class" } as const;

export function ProposalTable({ proposals }: { proposals: Proposal[] }): ReactNode {
  if (proposals.length === 0)
    return <p className="text-muted">Nothing yet. Find a few more relevant families, and look here again.</p>;
  const kinds = Object.entries(HEADINGS).filter(([kind]) => proposals.some(({ source }) => source === kind));
  return (
    <div className="grid grid-cols-1 items-start gap-x-6 gap-y-3 lg:grid-cols-2">
      {kinds.map(([kind, heading]) => (
        <Table
          key={kind}
          label={`Proposals: ${heading}`}
          columns={[heading, ...figures("Relevant with it", "Unread hits it adds")]}
        >
          {proposals
            .filter(({ source }) => source === kind)
            .map(({ label, sharing, added, spec }) => (
              <tr key={label}>
                <td>{label}</td>
                <td className="text-right tabular-nums">{formatCount(sharing)}</td>
                <td className="text-right tabular-nums">
                  <CountLink
                    count={added}
                    href={specHref("/search", { ...spec, sort: "likely" })}
                    aria-label={`${added} hits that ${label} adds`}
                  />
                </td>
              </tr>
            ))}
        </Table>
      ))}
    </div>
  );
}
