import type { ReactElement } from "react";
import { Pager } from "@/components/ui/pager";
import type { DescriptionPage } from "@/lib/analysis/description-page";
import { paragraphPlace } from "@/lib/claim-chart/quotation";
import { citable } from "./citable";
import { Highlighted } from "./highlighted";

interface DescriptionProps {
  description: DescriptionPage;
  /** Of the patent, at this page of its description. */
  address: string;
}

const ROW = "group grid scroll-mt-24 grid-cols-[3.25rem_minmax(0,1fr)] rounded-xs target:bg-accent-soft";

/** Headings and paragraphs. The number of each, or a sign in its place, is a link to it. */
export function Description({
  description: { page, pages, paragraphs },
  address,
}: DescriptionProps): ReactElement {
  const pager = (label: string): ReactElement => (
    <Pager
      label={label}
      page={page}
      pageSize={1}
      total={pages}
      href={`${address}#description`}
      name="description"
    />
  );
  return (
    <div id="description" className="scroll-mt-32 space-y-2 leading-relaxed wrap-anywhere">
      {pager("Pages of the description")}
      {paragraphs.map(({ anchor, number, ordinal, isHeading, parts }) =>
        isHeading ? (
          <h3 key={anchor} id={anchor} className="pt-2 font-semibold">
            <Highlighted parts={parts} />
          </h3>
        ) : (
          <p key={anchor} id={anchor} className={ROW}>
            <a
              href={`${address}#${anchor}`}
              title="Link to this paragraph"
              className={`self-start text-xs leading-6 text-muted tabular-nums hover:text-ink ${number ? "" : "invisible select-none group-hover:visible"}`}
            >
              {number ? `[${number}]` : "¶"}
            </a>
            <span
              className="whitespace-pre-line"
              {...citable(paragraphPlace(ordinal ? number : undefined, ordinal))}
            >
              <Highlighted parts={parts} />
            </span>
          </p>
        ),
      )}
      {pager("Pages of the description, below it")}
      {pages > 1 && (
        <p className="hidden text-muted print:block">
          This is page {page} of the description’s {pages}.
        </p>
      )}
    </div>
  );
}
