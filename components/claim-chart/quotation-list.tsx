"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { attachmentHref } from "@/lib/claim-chart/attachment";
import { outdatedNote, placeLabel, type Quotation, quotedText } from "@/lib/claim-chart/quotation";
import { picturesPath } from "@/lib/claim-chart/region-picture";
import { pageIn, type PdfReading } from "./pdf-reading";

interface QuotationListProps {
  quotations: Quotation[];
  project: string;
  /** The feature's label. */
  feature: string;
  pdf?: PdfReading;
  onShow?(quotation: Quotation): void;
  onRemove?(quotation: Quotation): void;
}

export function QuotationList({
  quotations,
  project,
  feature,
  pdf,
  onShow,
  onRemove,
}: QuotationListProps): ReactNode {
  const placeOf = (quotation: Quotation): ReactNode => {
    const { place, outdated } = quotation;
    const label = placeLabel(place);
    if (!outdated && place.type === "page" && !pageIn(pdf, quotation))
      return (
        <TextLink href={attachmentHref(place.attachment, project, { page: place.page, feature })}>
          {label}
        </TextLink>
      );
    if (outdated || !onShow) return <span className="text-muted">{label}</span>;
    return (
      <button type="button" className="link text-left" onClick={() => onShow(quotation)}>
        {label}
      </button>
    );
  };
  return quotations.map((quotation, index) => (
    <blockquote key={index} className="flex items-start gap-1 border-l-2 pl-2 text-xs">
      <p className="min-w-0 flex-1 wrap-anywhere">
        {quotedText(quotation)} {placeOf(quotation)}
        {quotation.outdated && <span className="text-warn">, {outdatedNote(quotation.place)}</span>}
        {quotation.region && (
          // eslint-disable-next-line @next/next/no-img-element -- It is one team's data, and of no known size.
          <img
            src={`${picturesPath(project)}/${encodeURIComponent(quotation.region.picture)}`}
            alt="The cited region"
            className="mt-1 max-h-40 rounded border"
          />
        )}
      </p>
      {onRemove && (
        <button
          type="button"
          aria-label={`Remove the quotation from ${placeLabel(quotation.place)}`}
          className="p-0.5 text-muted hover:text-ink"
          onClick={() =>
            (!quotation.outdated || window.confirm("This cannot be selected again. Remove it?")) &&
            onRemove(quotation)
          }
        >
          <X aria-hidden className="size-3.5" />
        </button>
      )}
    </blockquote>
  ));
}
