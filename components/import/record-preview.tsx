import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import type { PartPreview } from "@/lib/formats/preview";

export function RecordPreview({ part: { name, records, badRows } }: { part: PartPreview }): ReactNode {
  if (records.length === 0) return null;
  return (
    <>
      <Table
        label={`First records of ${name}`}
        columns={[
          "Number",
          { label: "Title", className: "w-1/3" },
          { label: "Inventors", className: "w-1/4" },
          "Assignees",
          "Published",
        ]}
      >
        {records.map(({ number, title, inventors, assignees, publicationDate }, place) => (
          <tr key={place}>
            <td className="whitespace-nowrap">{number}</td>
            {[title, inventors.join("; "), assignees.join("; ")].map((text, column) => (
              <td key={column} title={text} className="max-w-0 min-w-40 truncate">
                {text}
              </td>
            ))}
            <td className="whitespace-nowrap">{publicationDate}</td>
          </tr>
        ))}
      </Table>
      {badRows.length > 0 && (
        <Notice tone="warn">
          Bad rows are left out, and the report lists them all.
          {badRows.map(({ row, reason }) => (
            <span key={row} className="block wrap-anywhere">
              Row {row}: {reason}
            </span>
          ))}
        </Notice>
      )}
    </>
  );
}
