import type { ReactNode } from "react";
import { figures, Table } from "@/components/ui/table";

/** The first row is the header. The first cell of a row names it, and the others are figures. */
export function TextTable({
  label,
  rows: [header, ...body],
}: {
  label: string;
  rows: ReactNode[][];
}): ReactNode {
  const [first, ...others] = header.map(String);
  return (
    <Table label={label} columns={[first, ...figures(...others)]}>
      {body.map(([name, ...cells], row) => (
        <tr key={row} className="whitespace-nowrap">
          <th scope="row">{name}</th>
          {cells.map((cell, column) => (
            <td key={column} className="text-right">
              {cell}
            </td>
          ))}
        </tr>
      ))}
    </Table>
  );
}
