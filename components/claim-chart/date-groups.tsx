import type { ReactNode } from "react";
import { Link, TextLink } from "@/components/ui/link";
import { Menu } from "@/components/ui/menu";
import { formatCount } from "@/lib/base/format";
import { dateGroupLabel } from "@/lib/claim-chart/date-groups";
import { type Subject, subjectTitle } from "@/lib/claim-chart/subject";
import { DATE_GROUPS, type DateGroup, type SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";

const ALWAYS_SHOWN: DateGroup[] = ["before", "filed-before", "undated"];

interface DateGroupsProps {
  subject: Subject;
  spec: SearchSpec;
  /** Absent where they are not counted, or not yet. */
  counts?: Record<DateGroup, number>;
}

/** A search's hits by how they stand to the subject's date. Each hit is in one of the groups. */
export function DateGroups({ subject, spec, counts }: DateGroupsProps): ReactNode {
  const current = spec.dates ?? "before";
  const shown = DATE_GROUPS.filter(
    (group) => ALWAYS_SHOWN.includes(group) || group === current || (counts && counts[group] > 0),
  );
  const folded = counts ? [] : DATE_GROUPS.filter((group) => !shown.includes(group));
  const href = (group: DateGroup): string =>
    specHref("/search", { ...spec, dates: group === "before" ? undefined : group });
  return (
    <nav aria-label="Groups by the subject’s date" className="flex flex-wrap items-center gap-1 text-xs">
      <TextLink className="mr-1" href={`/projects/${subject.projectId}/subject`}>
        {subjectTitle(subject)}
      </TextLink>
      {shown.map((group) => (
        <Link
          key={group}
          href={href(group)}
          aria-current={group === current || undefined}
          className="rounded-md border bg-surface px-2 py-1 text-muted hover:text-ink aria-[current]:border-accent aria-[current]:bg-accent-soft aria-[current]:text-accent"
        >
          {dateGroupLabel(group, subject.cutOff)}{" "}
          {counts && <span className="font-semibold tabular-nums">{formatCount(counts[group])}</span>}
        </Link>
      ))}
      {folded.length > 0 && (
        <Menu small tone="quiet" align="left" label="Later">
          {folded.map((group) => (
            <Link key={group} href={href(group)}>
              {dateGroupLabel(group, subject.cutOff)}
            </Link>
          ))}
        </Menu>
      )}
    </nav>
  );
}
