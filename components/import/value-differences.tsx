import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import { type FieldName, FIELDS } from "@/lib/patent/fields";
import { valuesHref } from "@/lib/patent/statements/value-sources";
import type { ImportCounts } from "./import-summary";

const SHOWN = 200;

interface PairsProps {
  title: string;
  description: string;
  headings: [string, string];
  rows: [number: string, field: FieldName, one: string, other: string][];
  total: number;
}

function Pairs({ title, description, headings, rows, total }: PairsProps): ReactNode {
  if (total === 0) return null;
  const extent = total > SHOWN ? ` These are the first ${SHOWN}.` : "";
  return (
    <Card title={`${title} (${formatCount(total)})`} description={description + extent}>
      <Table
        label={title}
        columns={["Patent", "Field", ...headings.map((heading) => ({ label: heading, className: "w-1/3" }))]}
      >
        {rows.slice(0, SHOWN).map(([number, field, ...values], place) => (
          <tr key={place} className="align-top">
            <td>
              <TextLink href={valuesHref(number)}>{number}</TextLink>
            </td>
            <td>{FIELDS[field].label}</td>
            {values.map((value, side) => (
              <td key={side} className="min-w-48 wrap-anywhere">
                {value || "–"}
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Card>
  );
}

/** The values that an import replaced, and those of its own that gave way. */
export function ValueDifferences({
  changes = [],
  changeCount = 0,
  conflicts = [],
  conflictCount = 0,
}: ImportCounts): ReactNode {
  return (
    <>
      <Pairs
        title="Changed values"
        description="Values that were known before, and that this import replaced or added to."
        headings={["Was", "Is now"]}
        rows={changes.map(({ number, field, before, after }) => [number, field, before, after])}
        total={changeCount}
      />
      <Pairs
        title="Conflicts"
        description="Another service, an earlier row or a correction by hand says otherwise, and its value stays. Open a patent to correct it."
        headings={["Stays", "This file says"]}
        rows={conflicts.map(({ number, field, kept, offered }) => [number, field, kept, offered])}
        total={conflictCount}
      />
    </>
  );
}
