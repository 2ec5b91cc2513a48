"use client";

import { clsx } from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { TableFrame } from "@/components/ui/table";
import {
  columnLabel,
  shownColumns,
  sortOf,
  type TableColumn,
  type TableView,
} from "@/lib/query/table-columns";
import { useTableHref } from "./use-table-href";

const LARGEST_FIRST: TableColumn[] = ["published", "filed", "priority", "citedBy", "familySize", "estimate"];

/** The frame and the headings, each of which sorts by its column. The children are `ResultTableRow`s. */
export function ResultTable({ table, children }: { table: TableView; children: ReactNode }): ReactNode {
  const hrefWith = useTableHref();
  const sort = sortOf(table);
  return (
    <div className="rounded-lg border bg-surface text-xs [&_:is(td,th)]:px-1.5 [&_:is(td,th)]:py-0.5 [&_:is(td,th)]:align-middle">
      <TableFrame label="Results">
        <thead>
          <tr className="h-7">
            <th scope="col">
              <span className="sr-only">Selected</span>
            </th>
            {shownColumns(table).map((column) => {
              const sorted = sort?.column === column ? sort : undefined;
              const descending = sorted ? !sorted.descending : LARGEST_FIRST.includes(column);
              const Arrow = sorted?.descending ? ArrowDown : ArrowUp;
              return (
                <th
                  key={column}
                  scope="col"
                  aria-sort={sorted && (sorted.descending ? "descending" : "ascending")}
                >
                  <Link
                    scroll={false}
                    href={hrefWith({ ...table, sort: `${descending ? "-" : ""}${column}` })}
                    title={
                      column === "estimate"
                        ? "A guess at relevance, learned from the project’s verdicts"
                        : undefined
                    }
                    className={clsx(
                      "flex h-6 items-center gap-1 whitespace-nowrap hover:underline",
                      sorted && "text-ink",
                    )}
                  >
                    {columnLabel(column)}
                    {sorted && <Arrow aria-hidden className="size-3" />}
                  </Link>
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </TableFrame>
    </div>
  );
}
