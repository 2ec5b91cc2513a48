import { rollups } from "d3-array";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { formatCount } from "@/lib/base/format";
import {
  progressOf,
  type Reference,
  type ReferenceFilter,
  STANDING_LABELS,
  STANDINGS,
} from "@/lib/projects/project-view";

interface ReferenceFiltersProps {
  references: Reference[];
  chosen: ReferenceFilter;
  href(chosen: ReferenceFilter): string;
}

export function ReferenceFilters({ references, chosen, href }: ReferenceFiltersProps): ReactNode {
  const progress = progressOf(references.map(({ standing }) => standing));
  const tags = rollups(
    references.flatMap(({ marks }) => marks.tags).sort(),
    (same) => same.length,
    (tag) => tag,
  );
  const choices = [
    { label: "All", count: references.length, state: {} as ReferenceFilter },
    ...STANDINGS.map((standing) => ({
      label: STANDING_LABELS[standing],
      count: progress[standing],
      state: { standing } as ReferenceFilter,
    })),
    ...tags.map(([tag, count]) => ({ label: `#${tag}`, count, state: { tag } as ReferenceFilter })),
  ];
  return (
    <nav aria-label="Show" className="flex flex-wrap gap-1.5">
      {choices
        .filter(({ count }) => count > 0)
        .map(({ label, count, state }) => (
          <Link
            key={label}
            href={href(state)}
            aria-current={(state.standing === chosen.standing && state.tag === chosen.tag) || undefined}
            className="rounded-full border bg-surface px-2.5 py-1 text-xs hover:bg-sunken aria-[current]:border-accent aria-[current]:bg-accent-soft"
          >
            {label} <span className="text-muted tabular-nums">{formatCount(count)}</span>
          </Link>
        ))}
    </nav>
  );
}
