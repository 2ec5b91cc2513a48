import { max, rollup } from "d3-array";
import type { ReactNode } from "react";
import type { FieldSummary } from "@/lib/inventors/reports/summary";
import { yearSpan } from "@/lib/inventors/reasons";

const WIDTH = 76;
const HEIGHT = 20;
const MOST_YEARS = 25;

/** The years that every sparkline of a table covers. A few very old patents must not squeeze the rest. */
export function sparkYears({ firstYear = 0, lastYear = 0 }: FieldSummary): [number, number] {
  return [Math.max(firstYear, lastYear - MOST_YEARS + 1), lastYear];
}

export function activityHeading(span: [number, number]): ReactNode {
  return (
    <>
      Activity <span className="block">{span[1] > 0 && yearSpan(...span)}</span>
    </>
  );
}

/** Families by year, on the inventor's own scale. */
export function Sparkline({
  years,
  span: [first, last],
}: {
  years: number[];
  span: [number, number];
}): ReactNode {
  const active = yearSpan(years.at(0), years.at(-1));
  if (years.every((year) => year < first)) return <span className="text-xs text-muted">{active || "–"}</span>;
  const counts = [
    ...rollup(
      years,
      (same) => same.length,
      (year) => year,
    ),
  ].filter(([year]) => year >= first);
  const busiest = max(counts, ([, count]) => count) ?? 1;
  const step = WIDTH / (last - first + 1);
  const width = Math.min(8, step - 0.75).toFixed(2);
  // One path, since a table may have a thousand of these.
  const bars = counts.map(([year, count]) => {
    const height = Math.max(2, (HEIGHT * count) / Math.max(busiest, 3));
    return `M${((year - first) * step).toFixed(2)} ${HEIGHT}v-${height.toFixed(1)}h${width}V${HEIGHT}z`;
  });
  return (
    <svg role="img" width={WIDTH} height={HEIGHT + 1} className="block">
      <title>{`Filed ${active}`}</title>
      <rect y={HEIGHT} width={WIDTH} height={1} className="fill-line" />
      <path d={bars.join("")} className="fill-accent" />
    </svg>
  );
}
