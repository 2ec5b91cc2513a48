import { Fragment, type ReactNode } from "react";
import { Highlighted } from "@/components/patent/highlighted";
import { TextLink } from "@/components/ui/link";
import { TableFrame } from "@/components/ui/table";
import { hasMatch } from "@/lib/query/result-row";
import type { SearchSpec } from "@/lib/query/search-spec";
import { patentHref } from "@/lib/query/search-url";
import type { HitLine } from "@/lib/watches/views";

interface HitTableProps {
  lines: HitLine[];
  spec: SearchSpec;
  actions?(line: HitLine): ReactNode;
}

export function HitTable({ lines, spec, actions }: HitTableProps): ReactNode {
  const isAssigned = lines.some(({ assignedTo }) => assignedTo.length > 0);
  const isJudged = lines.some(({ verdicts }) => verdicts);
  return (
    <TableFrame label="Hits">
      <thead className="max-sm:sr-only">
        <tr>
          <th>Came</th>
          <th>Patent</th>
          <th>Why it is here</th>
          {isJudged && <th>Verdicts</th>}
          {isAssigned && <th>With</th>}
          {actions && (
            <th>
              <span className="sr-only">Actions</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => {
          const { number, title, excerpt, assignees, date } = line.row;
          return (
            <tr
              key={number}
              className="max-sm:flex max-sm:flex-wrap max-sm:gap-x-3 max-sm:border-t max-sm:py-2 max-sm:*:border-0 max-sm:*:p-0"
            >
              <td className="text-xs whitespace-nowrap text-muted tabular-nums">{line.day}</td>
              <td className="w-full sm:w-1/2 sm:min-w-64">
                <TextLink href={patentHref(number, spec)} className="line-clamp-2 font-medium">
                  <Highlighted parts={title} />
                </TextLink>
                <div className="text-xs text-muted">
                  {[number, date].filter(Boolean).join(" · ")}
                  {assignees.slice(0, 2).map((parts, place) => (
                    <Fragment key={place}>
                      {" · "}
                      <Highlighted parts={parts} />
                    </Fragment>
                  ))}
                </div>
              </td>
              <td className="text-xs wrap-anywhere max-sm:w-full sm:min-w-56">
                <p className="line-clamp-4">{line.reason}</p>
                {excerpt && !hasMatch(title) && hasMatch(excerpt.parts) && (
                  <p className="line-clamp-3 text-muted">
                    <Highlighted parts={excerpt.parts} />
                  </p>
                )}
              </td>
              {isJudged && <td className="text-xs sm:min-w-28">{line.verdicts}</td>}
              {isAssigned && <td className="text-xs">{line.assignedTo.join(", ")}</td>}
              {actions && <td className="text-right max-sm:ml-auto">{actions(line)}</td>}
            </tr>
          );
        })}
      </tbody>
    </TableFrame>
  );
}
