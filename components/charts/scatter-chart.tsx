"use client";

import type { ReactElement } from "react";
import { Mark } from "./mark";
import { PointChart, type PointChartProps } from "./point-chart";

export function ScatterChart(props: PointChartProps): ReactElement {
  return (
    <PointChart {...props}>
      {(points, color) =>
        points.map(({ at: [cx, cy], radius = 4.5, tip, href }, place) => (
          <Mark key={place} tip={tip} href={href}>
            <circle {...{ cx, cy }} r={radius} fill={color} fillOpacity={0.8} className="stroke-surface" />
          </Mark>
        ))
      }
    </PointChart>
  );
}
