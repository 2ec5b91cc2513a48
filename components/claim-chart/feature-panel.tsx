"use client";

import { clsx } from "clsx";
import { type ReactNode, type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import { cellState, type Chart, mappingsOf } from "@/lib/claim-chart/chart";
import type { ChartChange } from "@/lib/claim-chart/mapping";
import type { Suggestion } from "@/lib/claim-chart/patent-places";
import { isSameQuotation, placeLabel } from "@/lib/claim-chart/quotation";
import { type Feature, subjectTitle } from "@/lib/claim-chart/subject";
import { patentHref } from "@/lib/query/search-url";
import { CellEditor } from "./cell-editor";
import { findQuotation, scrollToRange, selectedQuotations } from "./cited-text";
import { CategorySelect, EligibilityBadge, FeatureChip, StateBadge } from "./labels";
import { LikelyPassages } from "./likely-passages";
import { pageIn, type PdfReading } from "./pdf-reading";
import { useFeatureColors, usePassageMarks } from "./use-feature-colors";

interface FeaturePanelProps {
  /** With the one reference that is being read. */
  chart: Chart;
  onChange(change: ChartChange): void;
  reader: RefObject<HTMLElement | null>;
  /** The page of the description that the reader shows. */
  page: number;
  pdf?: PdfReading;
  /** The label of the chosen feature. */
  chosen?: string;
  onChoose(label?: string): void;
}

export function FeaturePanel({
  chart,
  onChange,
  reader,
  page,
  pdf,
  chosen,
  onChoose,
}: FeaturePanelProps): ReactNode {
  const { subject, viewer } = chart;
  const { features, projectId: project } = subject;
  const [reference] = chart.references;
  const position = features.findIndex(({ label }) => label === chosen);
  const feature: Feature | undefined = features[position];
  const [pointed, setPointed] = useState<Suggestion & { isElsewhere: boolean }>();
  const quotationsOn = (one: Feature): Suggestion[] =>
    mappingsOf(reference, one).flatMap(({ quotations }) => quotations);
  const inRecord = (feature && chart.suggestions?.[feature.id]) ?? [];
  // Beside a PDF, only the record's claims are shown.
  const suggestions: Suggestion[] =
    pdf && feature
      ? [...(pdf.suggest?.(feature) ?? []), ...inRecord.filter(({ place }) => place.type === "claim")]
      : inRecord;
  const version = `${page} ${pdf?.drawings}`;
  const shown = feature ? [feature] : features;
  useFeatureColors(reader, shown, version);
  usePassageMarks(reader, "quoted", shown.flatMap(quotationsOn), version);
  usePassageMarks(reader, "pointed", pointed ? [pointed] : [], version);

  const selected = (): Suggestion[] => (reader.current ? selectedQuotations(reader.current) : []);
  const point = (passage?: Suggestion, selects = false): void => {
    const pdfPage = passage && pageIn(pdf, passage);
    const land = (): void => {
      const range = passage && reader.current ? findQuotation(reader.current, passage) : undefined;
      setPointed(passage && { ...passage, isElsewhere: !range && !pdfPage });
      // A selection that is scrolled out of sight would be quoted unseen.
      window.getSelection()?.removeAllRanges();
      if (range) scrollToRange(range);
      if (range && selects) window.getSelection()?.addRange(range);
    };
    const drawing = pdfPage && pdf?.goTo(pdfPage, passage.region);
    if (!drawing) return land();
    setPointed({ ...passage, isElsewhere: false });
    void drawing.then(land);
  };
  const list = useRef<HTMLOListElement>(null);
  const jump = useEffectEvent((): void => {
    const row = list.current?.children[position];
    if (list.current && row instanceof HTMLElement)
      list.current.scrollTop = row.offsetTop - list.current.clientHeight / 4;
    // Someone who has selected text is about to quote it.
    if (!feature || selected().length > 0 || pdf?.takeRegion) return setPointed(undefined);
    const quoted = quotationsOn(feature).filter(
      (one) => !one.outdated && (one.place.type !== "page" || pageIn(pdf, one)),
    );
    const passages = [...quoted, ...suggestions];
    const isShown = (one: Suggestion): unknown =>
      pageIn(pdf, one) ?? (reader.current && findQuotation(reader.current, one));
    const onThisPage = pdf && quoted.find((one) => pageIn(pdf, one) === pdf.page);
    point(onThisPage ?? passages.find(isShown) ?? passages.at(0));
  });
  const hasPdfText = Boolean(pdf?.suggest);
  // eslint-disable-next-line react-hooks/set-state-in-effect -- Where a passage stands is known only once the reader is drawn.
  useEffect(() => jump(), [position, page, hasPdfText]);
  useHotkeys({
    f: () => onChoose(features[(position + 1) % features.length].label),
    F: () => onChoose(features.at(Math.max(position, 0) - 1)?.label),
    Escape: feature && (() => onChoose(undefined)),
  });

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 border-b p-2.5">
        <h2 className="mr-auto font-semibold">{subjectTitle(subject)}</h2>
        <TextLink href={`/projects/${project}/chart`} className="text-xs">
          Claim chart
        </TextLink>
        <p className="w-full text-xs text-muted max-md:hidden">
          <Kbd>f</Kbd> <Kbd>F</Kbd> choose a feature. Then select text, and press <Kbd>d</Kbd> <Kbd>p</Kbd> or{" "}
          <Kbd>a</Kbd>.
        </p>
        <EligibilityBadge reference={reference} />
      </div>
      <ol ref={list} className="relative min-h-0 divide-y overflow-y-auto">
        {features.map((one) => {
          const state = cellState(reference, one);
          return (
            <li key={one.id} className={clsx(one === feature && "border-l-2 border-l-accent")}>
              <button
                type="button"
                aria-expanded={one === feature}
                onClick={() => onChoose(one === feature ? undefined : one.label)}
                className="flex w-full gap-2 px-2.5 py-2 text-left -outline-offset-2 select-none hover:bg-sunken"
              >
                <FeatureChip {...one} />
                <span className="min-w-0 flex-1 wrap-anywhere">
                  {one.text} {state !== "open" && <StateBadge state={state} />}
                </span>
              </button>
              {one === feature && (
                <div className="flex flex-col gap-2 px-2.5 pb-2.5">
                  <LikelyPassages
                    suggestions={suggestions}
                    current={suggestions.findIndex((passage) => pointed && isSameQuotation(passage, pointed))}
                    onPoint={point}
                    onSelect={(passage) => point(passage, true)}
                  />
                  {pointed?.isElsewhere && (
                    <Notice>
                      <p className="text-xs">
                        “{pointed.text}” is in {placeLabel(pointed.place)}, which this page does not show.{" "}
                        {pointed.page && pointed.page !== page && (
                          <TextLink
                            href={`${patentHref(reference.name, { project }, { description: pointed.page })}&feature=${one.label}`}
                          >
                            Go to page {pointed.page}
                          </TextLink>
                        )}
                      </p>
                    </Notice>
                  )}
                  <CellEditor
                    {...{ project, pdf, feature, reference, viewer, onChange, selected }}
                    onShow={point}
                  />
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <div className="flex flex-wrap items-center gap-2 border-t p-2.5">
        <CategorySelect reference={reference} onChange={onChange} />
        <Button small tone="quiet" onClick={() => onChange({ type: "charted", on: !reference.charted })}>
          {reference.charted ? "Take off the chart" : "Add to the chart"}
        </Button>
      </div>
    </>
  );
}
