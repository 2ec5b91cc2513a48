import type { ReactNode } from "react";
import { figures, Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import type { Place } from "@/lib/inventors/dashboard-view";
import { COMPARED_METHODS, METHOD_LABELS } from "@/lib/inventors/parameters";
import type { MethodReport } from "@/lib/inventors/reports/method";
import { PersonLink } from "./marks";
import { PacedRows } from "./paced-rows";

export function OtherRanksTable({
  place,
  people,
}: {
  place: Place;
  people: MethodReport["compared"];
}): ReactNode {
  return (
    <Table
      label="Ranks under each method"
      columns={[
        "Inventor",
        ...figures(...COMPARED_METHODS.map((method) => METHOD_LABELS[method]), "Other weights"),
      ]}
    >
      <PacedRows
        count={people.length}
        rowAt={(row) => {
          const { personId, ranks, rankRange } = people[row];
          return (
            <tr key={personId} className="*:py-1">
              <th scope="row">
                <PersonLink place={place} person={people[row]} />
              </th>
              {COMPARED_METHODS.map((method) => (
                <td key={method} className="text-right">
                  {formatCount(ranks[method])}
                </td>
              ))}
              <td className="text-right whitespace-nowrap">
                {[...new Set(rankRange)].map(formatCount).join("–")}
              </td>
            </tr>
          );
        }}
      />
    </Table>
  );
}
