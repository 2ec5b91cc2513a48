"use client";

import { line } from "d3";
import type { ReactElement } from "react";
import { Mark } from "./mark";
import { PointChart, type PointChartProps } from "./point-chart";

export function LineChart(props: PointChartProps): ReactElement {
  return (
    <PointChart {...props} fromZero>
      {(points, color) => {
        const drawable = points.filter((point) => Number.isFinite(point.y));
        const path = line()(drawable.map(({ at }) => at));
        return (
          <>
            <path d={path ?? ""} fill="none" stroke={color} strokeWidth={1.75} />
            {drawable.map(({ at: [cx, cy], tip, href }, place) => (
              <Mark key={place} tip={tip} href={href}>
                <circle
                  {...{ cx, cy }}
                  r={drawable.length > 60 ? 1 : 2.5}
                  fill={color}
                  stroke="transparent"
                  strokeWidth={10}
                />
              </Mark>
            ))}
          </>
        );
      }}
    </PointChart>
  );
}
