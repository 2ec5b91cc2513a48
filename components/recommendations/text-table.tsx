import type { ReactNode } from "react";
import { TableFrame } from "@/components/ui/table";

/** The first row is the header. The first cell of a row names it, and the others are figures. */
export function TextTable({
  label,
  rows: [header, ...body],
}: {
  label: string;
  rows: ReactNode[][];
}): ReactNode {
  return (
    <TableFrame label={label}>
      <thead>
        <tr>
          {header.map((heading, column) => (
            <th key={column} scope="col" className={column > 0 ? "text-right" : undefined}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="whitespace-nowrap">
        {body.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column} className="text-right">
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
