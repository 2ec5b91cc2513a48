import type { ReactNode } from "react";
import { CountLink } from "@/components/ui/count-link";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { figures, Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import { ownerHref, ownerPatentsHref } from "@/lib/owners/views";
import type { Shown } from "./shown";

export function SummaryTable({ spec, comparison: { owners } }: Shown): ReactNode {
  return (
    <Card>
      <Table
        label="Summary"
        columns={[
          "Owner",
          ...figures("Families", "First filing", "Latest filing", "Inventors", "Came", "Went or quiet"),
        ]}
      >
        {owners.map(({ key, name, total, years, inventors, cameCount, wentCount }) => (
          <tr key={key} className="tabular-nums">
            <td>{owners.length > 1 ? <TextLink href={ownerHref(spec, key)}>{name}</TextLink> : name}</td>
            <td className="text-right">
              <CountLink count={total.families} href={ownerPatentsHref(spec, key)} />
            </td>
            {[
              years.at(0)?.year,
              years.at(-1)?.year,
              ...[inventors, cameCount, wentCount].map(formatCount),
            ].map((value, place) => (
              <td key={place} className="text-right">
                {value ?? "–"}
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Card>
  );
}
