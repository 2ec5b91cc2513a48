import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import { assigneeName } from "@/lib/patent/assignee";
import {
  type ProjectProgress,
  type Reference,
  REMOVED_NOTICE,
  STANDING_LABELS,
  STANDINGS,
} from "@/lib/projects/project-view";
import { patentHref } from "@/lib/query/search-url";
import { CategoryBadges } from "./category-badges";
import { DecisionBadges } from "./decision-badges";

const MOST_NUMBERS = 20;

function ReferenceRow({
  reference: { number, alsoMarked, patent, marks },
  project,
}: {
  reference: Reference;
  project: string;
}): ReactNode {
  return (
    <tr className="break-inside-avoid">
      <th scope="row" className="whitespace-nowrap">
        {patent ? <TextLink href={patentHref(number, { project })}>{number}</TextLink> : number}
        <div className="text-xs text-muted">{patent?.publicationDate ?? patent?.grantDate}</div>
        {alsoMarked.slice(0, MOST_NUMBERS).map((other) => (
          <div key={other} className="text-xs">
            and {other}
          </div>
        ))}
        {alsoMarked.length > MOST_NUMBERS && (
          <div className="text-xs">and {formatCount(alsoMarked.length - MOST_NUMBERS)} more</div>
        )}
      </th>
      <td className="min-w-48 normal-nums">
        {patent?.title}
        <div className="text-xs text-muted">
          {patent ? patent.assignees.map(assigneeName).join("; ") : REMOVED_NOTICE}
        </div>
      </td>
      <td className="w-2/5 min-w-48">
        <div className="flex flex-wrap gap-1">
          <DecisionBadges decisions={marks.mine ? [marks.mine, ...marks.others] : marks.others} />
          <CategoryBadges categories={marks.categories} />
        </div>
        {marks.notes.map(({ id, name, day, text }) => (
          <p key={id} className="mt-1 whitespace-pre-wrap">
            <span className="text-xs text-muted">
              {name}, {day}:
            </span>{" "}
            {text}
          </p>
        ))}
      </td>
    </tr>
  );
}

/** A table of references for each verdict. */
export function ReportReferences({
  references,
  progress,
  project,
}: {
  references: Reference[];
  /** Of the whole project, of which `references` may be one page. */
  progress: ProjectProgress;
  project: string;
}): ReactNode {
  return STANDINGS.map((standing) => {
    const group = references.filter((reference) => reference.standing === standing);
    if (group.length === 0) return null;
    return (
      <Card
        key={standing}
        title={`${STANDING_LABELS[standing]} (${formatCount(progress[standing])})`}
        className="print:block print:border-0 print:p-0"
      >
        <Table
          label={STANDING_LABELS[standing]}
          columns={[
            { label: "Publication", className: "w-40" },
            "Title and assignee",
            "Verdicts, categories and notes",
          ]}
        >
          {group.map((reference) => (
            <ReferenceRow key={reference.id} reference={reference} project={project} />
          ))}
        </Table>
      </Card>
    );
  });
}
