import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { DownloadButton } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { figures, Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import type { RejectedRow } from "@/lib/formats/source";
import { rejectedGroups } from "@/lib/formats/table/rejected-sheet";

const SHOWN = 100;

export function RejectedRows({ importId, rows }: { importId: string; rows: RejectedRow[] }): ReactNode {
  const extent = rows.length > SHOWN ? `These are the first ${SHOWN} of ${formatCount(rows.length)}. ` : "";
  const groups = rejectedGroups(rows);
  const advice = rows.some(({ original }) => original)
    ? "The download has their original columns: correct them there, or in the file, and import it."
    : "Correct them in the file and import it again.";
  return (
    <Card
      title="Rejected rows"
      description={`${extent}${advice} The other rows will not be doubled.`}
      actions={groups.map(([{ file, original }], place) => (
        <DownloadButton
          key={place}
          href={`/api/imports/${importId}/rejected${place ? `?group=${place + 1}` : ""}`}
        >
          <Download aria-hidden /> Download as CSV
          {groups.length > 1 && (
            <span className="max-w-48 truncate">({original ? file : "other files"})</span>
          )}
        </DownloadButton>
      ))}
    >
      <Table
        label="Rejected rows"
        columns={["File", ...figures("Row"), "Reason", { label: "Text", className: "w-1/3" }]}
      >
        {rows.slice(0, SHOWN).map(({ file, row, reason, text }, place) => (
          <tr key={place}>
            <td className="min-w-32 wrap-anywhere">{file}</td>
            <td className="text-right">{row || "all"}</td>
            <td className="min-w-56">{reason}</td>
            <td className="max-w-0 min-w-48 truncate text-muted">{text?.slice(0, 200)}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
