import type { ReactElement } from "react";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/link";
import type { PatentReference } from "@/lib/analysis/patent-details";
import { formatCount } from "@/lib/base/format";
import { officeLinks } from "@/lib/patent/links";
import { compareHref } from "./compare-href";
import { patentHref } from "@/lib/query/search-url";
import type { Trail } from "./patent-links";

interface ReferenceListProps {
  references: PatentReference[];
  from: Trail;
  /** Offers a comparison with this patent on each row. */
  compareWith?: string;
}

const SHOWN_AT_FIRST = 8;

function HeldRows({ references, from, compareWith }: ReferenceListProps): ReactElement {
  return (
    <ul className="space-y-2">
      {references.map(({ number, title, date, assignee, probable }, index) => (
        <li key={index} className="break-inside-avoid">
          <div className="flex items-baseline gap-2">
            <TextLink href={patentHref(number, from)} className="font-medium tabular-nums">
              {number}
            </TextLink>
            {probable && (
              <Badge tone="warn" title="Linked only by the same inventors and the same abstract">
                probable
              </Badge>
            )}
            <span className="min-w-0 flex-1 truncate text-xs text-muted">
              {[date?.slice(0, 4), assignee].filter(Boolean).join(" · ")}
            </span>
            {compareWith && (
              <TextLink
                href={compareHref(compareWith, number, from)}
                aria-label={`Compare with ${number}`}
                className="text-xs print:hidden"
              >
                Compare
              </TextLink>
            )}
          </div>
          {title && <div className="line-clamp-2">{title}</div>}
        </li>
      ))}
    </ul>
  );
}

/** Patents that the team has, with their titles, then the numbers of the others. */
export function ReferenceList({
  references,
  id,
  ...rest
}: ReferenceListProps & { id?: string }): ReactElement {
  const held = references.filter((reference) => reference.held);
  const absent = references.filter((reference) => !reference.held);
  const summary = "w-fit py-1 text-xs text-muted hover:text-ink";
  return (
    <div id={id} className="scroll-mt-32 space-y-2">
      {held.length > 0 && <HeldRows references={held.slice(0, SHOWN_AT_FIRST)} {...rest} />}
      {held.length > SHOWN_AT_FIRST && (
        <details>
          <summary className={summary}>{formatCount(held.length - SHOWN_AT_FIRST)} more</summary>
          <HeldRows references={held.slice(SHOWN_AT_FIRST)} {...rest} />
        </details>
      )}
      {absent.length > 0 && (
        <details open={absent.length <= 3 * SHOWN_AT_FIRST}>
          <summary className={summary}>{formatCount(absent.length)} not in your collections</summary>
          <ul className="flex flex-wrap gap-x-3 text-xs leading-6 tabular-nums">
            {absent.map(({ number }, index) => {
              const [office] = officeLinks(number);
              return (
                <li key={index}>
                  {office ? (
                    <a
                      href={office.url}
                      target="_blank"
                      rel="noreferrer"
                      title={`Open at ${office.site}`}
                      className="link"
                    >
                      {number}
                    </a>
                  ) : (
                    number
                  )}
                </li>
              );
            })}
          </ul>
        </details>
      )}
    </div>
  );
}
