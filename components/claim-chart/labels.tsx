import type { ReactNode } from "react";
import { termColor } from "@/components/patent/highlighted";
import { Badge, type BadgeTone } from "@/components/ui/badge";
import { Select } from "@/components/ui/fields";
import { CELL_LABELS, type CellState, type ChartReference, ELIGIBILITY_NOTES } from "@/lib/claim-chart/chart";
import { CATEGORIES, CATEGORY_MEANINGS, type ChartChange } from "@/lib/claim-chart/mapping";
import type { Feature } from "@/lib/claim-chart/subject";

const TONES: Record<CellState, BadgeTone> = {
  disclosed: "good",
  partly: "warn",
  absent: "plain",
  disputed: "danger",
  reworded: "accent",
  open: "plain",
};

export function StateBadge({ state }: { state: CellState }): ReactNode {
  return <Badge tone={TONES[state]}>{CELL_LABELS[state]}</Badge>;
}

export function FeatureChip({ label, color }: Pick<Feature, "label" | "color">): ReactNode {
  return (
    <span
      className="shrink-0 self-start rounded px-1.5 py-0.5 text-xs font-semibold text-ink tabular-nums"
      style={{ backgroundColor: termColor(color) }}
    >
      {label}
    </span>
  );
}

export function EligibilityBadge({ reference }: { reference: ChartReference }): ReactNode {
  const note = ELIGIBILITY_NOTES[reference.eligibility];
  return note && <Badge tone="warn">{note}</Badge>;
}

export function CategorySelect({
  reference,
  onChange,
}: {
  reference: ChartReference;
  onChange(change: ChartChange): void;
}): ReactNode {
  return (
    <Select
      aria-label={`Category of ${reference.name}`}
      title={CATEGORIES.map((one) => `${one}: ${CATEGORY_MEANINGS[one]}`).join("\n")}
      className="h-7! px-1! text-xs text-ink"
      value={reference.category ?? ""}
      onChange={({ target }) =>
        onChange({ type: "category", category: CATEGORIES.find((one) => one === target.value) })
      }
      options={CATEGORIES}
    >
      <option value="">X, Y or A?</option>
    </Select>
  );
}
