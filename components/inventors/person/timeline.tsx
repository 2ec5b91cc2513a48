"use client";

import { extent, max, rollup, scaleLinear } from "d3";
import type { ReactNode } from "react";
import { VALUE_AXIS_ROOM, ValueAxis } from "@/components/charts/axes";
import { ChartFrame, type FrameOptions } from "@/components/charts/chart-frame";
import { seriesColor } from "@/components/charts/colors";
import { fitText, widestText } from "@/components/charts/layout";
import { Mark } from "@/components/charts/mark";
import { countedFamilies } from "@/lib/base/format";
import { type DashboardView, personHref, type Place } from "@/lib/inventors/dashboard-view";

export interface TimelineRow {
  label: string;
  /** The year, or year and month, of each family. */
  periods: string[];
  /** Whose list of patents a circle leads to, and how else that list is cut. */
  personId: string;
  employer?: DashboardView["employer"];
}

const ROW = 28;

/** In years. A whole year stands on its tick, and its months follow it. */
function timeOf(period: string): number {
  const [year, month] = period.split("-").map(Number);
  return month ? year + (month - 0.5) / 12 : year;
}

/** A row for each person or employer, with a circle for each period in which they filed. */
export function Timeline({
  place,
  rows,
  subject,
  ...frame
}: FrameOptions & { place: Place; rows: TimelineRow[]; subject: string }): ReactNode {
  const marks = rows.flatMap(({ label, periods, personId, employer }, row) =>
    [
      ...rollup(
        periods,
        (same) => same.length,
        (period) => period,
      ),
    ].map(([filed, count]) => {
      const kept = personId === place.personId ? { with: place.view.with } : {};
      return {
        row,
        label,
        filed,
        count,
        href: `${personHref(place, personId, { ...kept, filed, employer })}#patents`,
      };
    }),
  );
  const [first = 0, last = 0] = extent(marks, ({ filed }) => timeOf(filed));
  const busiest = Math.max(4, max(marks, ({ count }) => count) ?? 0);
  return (
    <ChartFrame
      {...frame}
      table={{
        columns: [subject, "Filed", "Families"],
        rows: marks.map(({ label, filed, count, href }) => ({ cells: [label, filed, count], href })),
      }}
      height={ROW * rows.length + VALUE_AXIS_ROOM.bottom}
    >
      {({ width }) => {
        const room = Math.min(0.35 * width, widestText(rows.map(({ label }) => label)));
        const box = { left: room + 20, right: width - 20, top: 0, bottom: ROW * rows.length };
        const toX = scaleLinear([Math.floor(first), Math.floor(last) + 1], [box.left, box.right]);
        return (
          <>
            <ValueAxis side="bottom" box={box} scale={toX} axis={{ title: "Filed", format: "d" }} />
            {rows.map(({ label }, row) => (
              <g key={row} transform={`translate(0,${ROW * (row + 0.5)})`}>
                <text x={room} dy="0.32em" textAnchor="end" data-tip={label}>
                  {fitText(label, room)}
                </text>
                <line x1={box.left} x2={box.right} className="stroke-line" />
              </g>
            ))}
            {marks.map(({ row, label, filed, count, href }) => (
              <Mark key={`${row} ${filed}`} tip={`${label}\n${filed}: ${countedFamilies(count)}`} href={href}>
                <circle
                  cx={toX(timeOf(filed))}
                  cy={ROW * (row + 0.5)}
                  r={Math.max(2.5, 11 * Math.sqrt(count / busiest))}
                  fill={seriesColor(row)}
                  fillOpacity={0.7}
                />
              </Mark>
            ))}
          </>
        );
      }}
    </ChartFrame>
  );
}
