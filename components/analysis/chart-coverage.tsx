import type { ReactElement } from "react";
import { CountLink } from "@/components/ui/count-link";
import { figures, Table } from "@/components/ui/table";
import { attributeLabel } from "@/lib/analysis/attributes";
import { OTHERS, UNKNOWN } from "@/lib/analysis/buckets";
import { type ChartAxis, linkedHref, placeQuery } from "@/lib/analysis/chart";
import { formatCount } from "@/lib/base/format";

interface ChartCoverageProps {
  axes: ChartAxis[];
  total: number;
  patentsHref: string;
}

/** Accounts for every patent of the set on each axis, whether or not the chart draws it. */
export function ChartCoverage({ axes, total, patentsHref }: ChartCoverageProps): ReactElement {
  return (
    <Table
      label="What the chart covers"
      columns={[
        "Attribute",
        ...figures("Distinct values", "With a value shown", "With other values only", "Unknown"),
      ]}
    >
      {axes.map(({ attribute, buckets, distinct }, axis) => {
        const rest = [OTHERS, UNKNOWN].map((key) => ({
          patents: buckets.find((bucket) => bucket.key === key)?.patents ?? 0,
          href:
            linkedHref(patentsHref, placeQuery(axes.map((_, each) => (each === axis ? key : undefined)))) ??
            "",
        }));
        return (
          <tr key={axis}>
            <th scope="row">{attributeLabel(attribute)}</th>
            <td className="text-right">{formatCount(distinct)}</td>
            <td className="text-right">{formatCount(total - rest[0].patents - rest[1].patents)}</td>
            {rest.map(({ patents, href }) => (
              <td key={href} className="text-right">
                <CountLink count={patents} href={href} />
              </td>
            ))}
          </tr>
        );
      })}
    </Table>
  );
}
