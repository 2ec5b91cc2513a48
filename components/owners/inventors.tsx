import type { ReactNode } from "react";
import { CountLink } from "@/components/ui/count-link";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { figures, Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import { RECENT_YEARS } from "@/lib/owners/profile";
import type { InventorRow } from "@/lib/owners/views";
import { specHref } from "@/lib/query/search-url";
import type { Shown } from "./shown";

interface ListProps extends Pick<Shown, "spec" | "href"> {
  title: string;
  owner: string;
  rows: InventorRow[];
  total: number;
  remark?(row: InventorRow): string;
}

function InventorList({ spec, href, title, owner, rows, total, remark }: ListProps): ReactNode {
  if (rows.length === 0) return <p className="py-1.5 text-muted">{title}: nobody.</p>;
  return (
    <Table
      label={`${title}: ${owner}`}
      columns={[
        total > rows.length ? `${title} (${rows.length} of ${formatCount(total)})` : title,
        "Filed",
        ...figures("Families"),
      ]}
    >
      {rows.map((row) => (
        <tr key={row.personId}>
          <td>
            <TextLink
              className="block w-fit"
              href={specHref(`/inventors/${encodeURIComponent(row.personId)}`, spec)}
            >
              {row.name}
            </TextLink>
            {remark && <span className="line-clamp-1 text-xs text-muted">{remark(row)}</span>}
          </td>
          <td className="whitespace-nowrap tabular-nums">
            {row.from === row.to ? row.from : `${row.from}–${row.to}`}
          </td>
          <td className="text-right tabular-nums">
            <CountLink count={row.families} href={href(row)} />
          </td>
        </tr>
      ))}
    </Table>
  );
}

const EXPLANATION = `As far as these patents show. “New” and “quiet” go by the owner’s last ${RECENT_YEARS} complete years of filing.`;
const ROWS_WHEN_COMPARING = 3;

export function Inventors({ spec, href, comparison: { owners } }: Shown): ReactNode {
  const known = owners.filter(({ inventors }) => inventors > 0);
  if (known.length === 0)
    return <p className="text-muted">Who came and went needs inventors, which these patents lack.</p>;
  const some = (rows: InventorRow[]): InventorRow[] =>
    owners.length > 1 ? rows.slice(0, ROWS_WHEN_COMPARING) : rows;
  return (
    <Card title="Who came and went" description={EXPLANATION}>
      {known.map(({ key, name, inventors, leading, came, went, cameCount, wentCount }) => (
        <div key={key} className="grid items-start gap-x-6 gap-y-2 lg:grid-cols-3">
          {owners.length > 1 && <h3 className="font-medium lg:col-span-3">{name}</h3>}
          <InventorList
            {...{ spec, href }}
            owner={name}
            title="Most families"
            rows={some(leading)}
            total={inventors}
          />
          <InventorList
            {...{ spec, href }}
            owner={name}
            title="Came"
            rows={some(came)}
            total={cameCount}
            remark={({ cameFrom }) => (cameFrom ? `Earlier filed for ${cameFrom}` : "New")}
          />
          <InventorList
            {...{ spec, href }}
            owner={name}
            title="Went or quiet"
            rows={some(went)}
            total={wentCount}
            remark={({ wentTo }) => (wentTo ? `Later filed for ${wentTo}` : "Quiet")}
          />
        </div>
      ))}
    </Card>
  );
}
