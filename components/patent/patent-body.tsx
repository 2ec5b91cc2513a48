import type { ReactElement, ReactNode } from "react";
import { AttachmentList } from "@/components/attachments/attachment-list";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { type PatentDetails, type PatentPages, REFERENCES_PAGE_SIZE } from "@/lib/analysis/patent-details";
import { formatCount } from "@/lib/base/format";
import { patentHref, specHref } from "@/lib/query/search-url";
import { CollectionsCard } from "./collections-card";
import { PatentFacts } from "./patent-facts";
import { PatentHeading } from "./patent-heading";
import type { Trail } from "./patent-links";
import { PatentText } from "./patent-text";
import { ReferenceList } from "./reference-list";

interface PatentBodyProps {
  details: PatentDetails;
  from?: Trail;
  /** `h1` where the patent is the whole page. */
  level?: "h1" | "h2";
  /** Buttons under the title. */
  actions?: ReactNode;
  /** Between the title and the text: the place for bookmark controls. */
  children?: ReactNode;
  /** Further cards, such as recommendations. */
  aside?: ReactNode;
}

const ON_PAPER = "print:block print:space-y-2 print:border-0 print:p-0";
const COLUMN = "flex min-w-0 flex-col gap-4 print:block print:space-y-4";

/** A whole patent. It lays itself out for the room that it is given, from a side pane to a page or paper. */
export function PatentBody({
  details,
  from = {},
  level = "h2",
  actions,
  children,
  aside,
}: PatentBodyProps): ReactElement {
  const { patent, text, family, cites, citedBy, citedByTotal } = details;
  const pages: PatentPages = {
    description: details.description?.page ?? 1,
    family: family.page,
    cites: cites.page,
  };
  const later = Object.entries(pages).filter(([, page]) => page > 1);
  const address = patentHref(patent.number, from, Object.fromEntries(later));
  const lists = [
    { title: "Family", name: "family", ...family },
    { title: "Cites", name: "cites", ...cites },
    {
      title: "Cited by, in your collections",
      name: undefined,
      references: citedBy,
      page: 1,
      total: citedByTotal,
    },
  ];
  // With nothing to read, the facts take the text's place.
  const hasText = Boolean(text.abstract ?? text.claims ?? details.description);
  // An abstract alone leaves the wide column free for the further cards.
  const isLong = Boolean(details.description ?? text.claims);
  const further = <div className="contents print:hidden">{aside}</div>;
  const facts = (
    <Card className={`@4xl:col-start-2 ${ON_PAPER}`}>
      <PatentFacts details={details} from={from} />
    </Card>
  );
  return (
    <article className="@container space-y-4 print:[&_details::details-content]:[content-visibility:visible]">
      <PatentHeading details={details} level={level} actions={actions} />
      {children && (
        <div className="space-y-2 print:hidden">
          {details.whyQueued?.map((reason) => (
            <Notice key={reason}>{reason}</Notice>
          ))}
          {children}
          <AttachmentList source={{ type: "patent", patentId: patent.id }} project={from.project} />
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-4 @4xl:grid-cols-[minmax(0,1fr)_25rem] @4xl:grid-rows-[auto_1fr] print:block print:space-y-4">
        {hasText && facts}
        <div
          className={`${COLUMN} not-print:@max-4xl:contents @4xl:col-start-1 @4xl:row-span-2 @4xl:row-start-1`}
        >
          {!hasText && facts}
          <PatentText details={details} address={address} />
          {!isLong && further}
        </div>
        <div className={COLUMN}>
          {lists
            .filter(({ total }) => total > 0)
            .map(({ title, name, references, page, total }) => (
              <Card key={title} title={`${title} (${formatCount(total)})`} className={ON_PAPER}>
                <ReferenceList id={name} references={references} from={from} compareWith={patent.number} />
                {name && (
                  <Pager
                    label={`Pages of “${title}”`}
                    page={page}
                    pageSize={REFERENCES_PAGE_SIZE}
                    total={total}
                    href={`${address}#${name}`}
                    name={name}
                  />
                )}
                {!name && total > references.length && (
                  <TextLink
                    href={specHref("/search", {
                      text: `cites:${patent.number}`,
                      families: false,
                      dates: "any",
                      project: from.project,
                    })}
                  >
                    See all {formatCount(total)}
                  </TextLink>
                )}
              </Card>
            ))}
          {isLong && further}
          <CollectionsCard details={details} className={ON_PAPER} />
        </div>
      </div>
    </article>
  );
}
