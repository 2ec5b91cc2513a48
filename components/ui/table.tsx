import type { ComponentProps, ReactNode } from "react";

/** Takes a plain `thead` and `tbody`, and scrolls sideways on a narrow screen. */
export function TableFrame({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div
      role="group"
      aria-label={label}
      tabIndex={0}
      className="scrolls-sideways relative print:overflow-visible"
    >
      <table aria-label={label} className="data-table">
        {children}
      </table>
    </div>
  );
}

type Heading = Pick<ComponentProps<"th">, "className" | "title"> & { label: ReactNode };

/** One that is false or absent is left out. */
type Column = string | Heading | false | undefined;

/** Headings of columns of figures, which stand to the right. */
export function figures(...labels: string[]): Heading[] {
  return labels.map((label) => ({ label, className: "text-right" }));
}

/** A heading for screen readers alone, as over buttons or boxes to tick. */
export function unseen(label: string, className?: string): Heading {
  return { label: <span className="sr-only">{label}</span>, className };
}

interface TableProps {
  label: string;
  columns: Column[];
  /** The rows. */
  children: ReactNode;
}

/** A table with one row of headings. */
export function Table({ label, columns, children }: TableProps): ReactNode {
  const headings = columns.flatMap((column): Heading | [] =>
    typeof column === "string" ? { label: column } : column || [],
  );
  return (
    <TableFrame label={label}>
      <thead>
        <tr>
          {headings.map(({ label: text, ...look }, place) => (
            <th key={place} scope="col" {...look}>
              {text}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </TableFrame>
  );
}
