import type { ReactNode } from "react";
import { termColor } from "@/components/patent/highlighted";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/link";
import { dialectLabel } from "@/lib/query/dialects/tables";
import { searchTerms } from "@/lib/query/highlight";
import type { SearchDescription } from "@/lib/query/search-results";

const LISTED_TERMS = 16;

/** How the query was understood, and the colour of each of its terms. */
export function QueryReading({
  search,
  children,
}: {
  search: SearchDescription;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="flex flex-wrap items-baseline gap-x-3 gap-y-1 text-xs text-muted">
      {children}
      <span className="flex min-w-0 items-baseline gap-2">
        <Badge className="shrink-0">{dialectLabel(search.dialect)}</Badge>
        <span className="shrink-0">read as</span>
        <code
          aria-label="Reading"
          role="note"
          tabIndex={0}
          className="max-h-16 min-w-0 overflow-y-auto text-ink"
        >
          {search.reading}
        </code>
      </span>
      <span className="flex flex-wrap gap-1">
        {searchTerms(search.tree)
          .slice(0, LISTED_TERMS)
          .map((term, index) => (
            <span
              key={term}
              className="rounded-xs px-1 text-ink"
              style={{ backgroundColor: termColor(index) }}
            >
              {term}
            </span>
          ))}
      </span>
      <TextLink href="/search/help" className="ml-auto">
        Query help
      </TextLink>
    </div>
  );
}
