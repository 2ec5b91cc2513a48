"use client";

import { X } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { TableFrame } from "@/components/ui/table";
import {
  CELL_LABELS,
  cellState,
  type ChartReference,
  placesCited,
  referenceHref,
  referenceKey,
  referenceLabel,
} from "@/lib/claim-chart/chart";
import type { ChartChange } from "@/lib/claim-chart/mapping";
import type { Feature, Subject } from "@/lib/claim-chart/subject";
import { CategorySelect, EligibilityBadge, FeatureChip, StateBadge } from "./labels";

const STEPS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const FEATURE_COLUMN = "left-0 z-[1] w-96 min-w-48 bg-surface md:sticky md:min-w-72";

/** Names a cell in the address. */
export function cellName(feature: Feature, reference: ChartReference): string {
  return `${feature.label} ${referenceKey(reference)}`;
}

interface ChartMatrixProps {
  subject: Subject;
  references: ChartReference[];
  chosen?: string;
  onChoose(cell: string): void;
  onChange(reference: ChartReference, change: ChartChange): void;
}

function moveFocus(event: KeyboardEvent<HTMLElement>, row: number, column: number): void {
  if (!Object.hasOwn(STEPS, event.key)) return;
  event.preventDefault();
  const [down, across] = STEPS[event.key];
  const next = event.currentTarget
    .closest("table")
    ?.querySelector<HTMLElement>(`[data-cell="${row + down} ${column + across}"]`);
  next?.focus();
  next?.click();
}

/** Keeps the chosen cell clear of the panel that opens over the foot of the window. */
function reveal(cell: HTMLElement | null): void {
  cell?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

export function ChartMatrix({
  subject,
  references,
  chosen,
  onChoose,
  onChange,
}: ChartMatrixProps): ReactNode {
  const hasChosen = subject.features.some((feature) =>
    references.some((one) => cellName(feature, one) === chosen),
  );
  return (
    <TableFrame label="Features by references">
      <thead>
        <tr>
          <th className={FEATURE_COLUMN}>Feature</th>
          {references.map((reference, column) => (
            <th key={referenceKey(reference)} scope="col" className="min-w-48 border-l align-top!">
              <div className="flex flex-col items-start gap-1">
                <div className="flex w-full items-center gap-1.5 text-sm">
                  <span className="font-semibold text-ink">{referenceLabel(column)}</span>
                  <TextLink href={referenceHref(reference, subject.projectId)}>{reference.name}</TextLink>
                  <button
                    type="button"
                    aria-label={`Take ${reference.name} off the chart`}
                    title="Take it off the chart. Its findings are kept."
                    className="ml-auto p-1 hover:text-ink"
                    onClick={() => onChange(reference, { type: "charted", on: false })}
                  >
                    <X aria-hidden className="size-3.5" />
                  </button>
                </div>
                <span className="line-clamp-2 h-8 max-w-64 font-normal normal-nums" title={reference.title}>
                  {reference.title}
                </span>
                <div className="flex items-center gap-2 font-normal whitespace-nowrap normal-nums">
                  <CategorySelect reference={reference} onChange={(change) => onChange(reference, change)} />
                  {reference.published}
                </div>
                <EligibilityBadge reference={reference} />
              </div>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {subject.features.map((feature, row) => (
          <tr key={feature.id}>
            <th scope="row" className={FEATURE_COLUMN}>
              <div className="flex gap-2">
                <FeatureChip {...feature} />
                <span className="min-w-0 wrap-anywhere">{feature.text}</span>
              </div>
            </th>
            {references.map((reference, column) => {
              const [name, state] = [cellName(feature, reference), cellState(reference, feature)];
              return (
                <td key={referenceKey(reference)} className="h-px border-l p-0!">
                  <button
                    type="button"
                    ref={name === chosen ? reveal : undefined}
                    data-cell={`${row} ${column}`}
                    aria-label={`${feature.label} in ${reference.name}: ${CELL_LABELS[state]}`}
                    aria-current={name === chosen || undefined}
                    tabIndex={(hasChosen ? name === chosen : row + column === 0) ? 0 : -1}
                    onClick={() => onChoose(name)}
                    onKeyDown={(event) => moveFocus(event, row, column)}
                    className="flex size-full scroll-mb-[42dvh] scroll-ml-96 flex-col items-start gap-0.5 px-2.5 py-1.5 text-left text-xs text-muted -outline-offset-2 hover:bg-bg aria-[current]:ring-2 aria-[current]:ring-accent aria-[current]:ring-inset"
                  >
                    {state === "open" ? "–" : <StateBadge state={state} />}
                    {placesCited(reference, feature)}
                  </button>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}
