"use client";

import { type ReactNode, useMemo, useState } from "react";
import type { PdfReading } from "@/components/claim-chart/pdf-reading";
import { WithFeatures } from "@/components/claim-chart/with-features";
import { callRoute } from "@/components/ui/call-route";
import { Notice } from "@/components/ui/notice";
import type { Source } from "@/lib/claim-chart/mapping";
import { passageFinder } from "@/lib/claim-chart/page-passages";
import type { PagePlace } from "@/lib/claim-chart/quotation";
import { picturesPath } from "@/lib/claim-chart/region-picture";
import { regionPicture } from "./draw-page";
import { PdfPage } from "./pdf-page";
import { PdfToolbar } from "./pdf-toolbar";
import { type OpenPdf, usePdf } from "./use-pdf";
import { usePdfView } from "./use-pdf-view";

interface PdfReaderProps {
  attachment: string;
  /** The name that citations give the file. It has none where it is the reference itself. */
  file?: string;
  /** Absent where there is no chart to cite for. */
  charting?: { project: string; search?: string; source: Source };
  /** What stands beside the file: a patent's claims. */
  children?: ReactNode;
}

function placeOn(
  pdf: OpenPdf | undefined,
  attachment: string,
  file: string | undefined,
  page: number,
): PagePlace {
  const label = pdf?.labels?.[page - 1]?.slice(0, 20).toWellFormed();
  return { type: "page", attachment, page, printed: label && label !== `${page}` ? label : undefined, file };
}

export function PdfReader({ attachment, file, charting, children }: PdfReaderProps): ReactNode {
  const { pdf, texts, problem } = usePdf(`/api/attachments/${attachment}`, Boolean(charting));
  const pages = pdf?.document.numPages ?? Infinity;
  const view = usePdfView(pages);
  const { page, turn, marked } = view;
  const place = placeOn(pdf, attachment, file, page);
  const [name, setName] = useState("");
  const suggest = useMemo(
    () =>
      texts &&
      passageFinder(texts.map((text, at) => ({ text, place: placeOn(pdf, attachment, file, at + 1) }))),
    [pdf, texts, attachment, file],
  );
  const reading: PdfReading = {
    ...{ attachment, page, suggest },
    drawings: view.drawn?.count ?? 0,
    goTo: view.goTo,
    takeRegion:
      pdf &&
      marked &&
      (async (feature) => {
        const region = { box: marked, turn };
        const picture = await regionPicture(pdf, page, region).catch(() => undefined);
        if (!picture) return { ok: false, code: "invalid", message: "This region cannot be drawn." };
        const path = `${picturesPath(charting?.project ?? "")}?feature=${feature}`;
        const stored = await callRoute<string>("POST", path, picture);
        if (!stored.ok) return stored;
        view.mark();
        setName("");
        const text = name.trim() || "Region";
        return { ok: true, value: { text, place, region: { ...region, picture: stored.value } } };
      }),
  };
  return (
    <WithFeatures place={charting} source={charting?.source} pdf={reading}>
      <div className="@container">
        <div className="flex flex-col gap-4 @2xl:h-[calc(100dvh-10.5rem)] @2xl:min-h-96 @2xl:flex-row">
          <div className="flex min-w-0 flex-col overflow-hidden rounded-lg border bg-surface @max-2xl:h-[80dvh] @2xl:flex-[2]">
            {pdf ? (
              <>
                <PdfToolbar view={view} pages={pages} naming={charting && { name, onChange: setName }} />
                <PdfPage pdf={pdf} place={place} view={view} />
              </>
            ) : (
              <div className="p-3">
                <Notice tone={problem ? "danger" : "info"}>{problem ?? "Loading the PDF…"}</Notice>
              </div>
            )}
          </div>
          {children && (
            <section
              aria-label="Claims"
              tabIndex={0}
              className="relative min-w-0 space-y-2 rounded-lg border bg-surface p-3 @2xl:flex-1 @2xl:overflow-y-auto"
            >
              {children}
            </section>
          )}
        </div>
      </div>
    </WithFeatures>
  );
}
