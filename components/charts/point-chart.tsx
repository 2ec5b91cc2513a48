import type { ReactElement, ReactNode } from "react";
import { ChartFrame, type FrameOptions } from "./chart-frame";
import { seriesColor } from "./colors";
import { Plane, type PlaneAxes } from "./plane";
import { type Point, pointTip, type Series, seriesLegend, seriesTable } from "./series";

export interface PointChartProps extends PlaneAxes, FrameOptions {
  series: Series[];
  height?: number;
}

interface Drawing {
  /** The vertical axis takes in zero. */
  fromZero?: boolean;
  /** Draws one series. `at` is a point's place in pixels. */
  children(points: (Point & { at: [number, number]; tip: string })[], color: string): ReactNode;
}

/** Series of points between two numeric axes. */
export function PointChart(props: PointChartProps & Drawing): ReactElement {
  const { series, x, y, fromZero, children, ...frame } = props;
  const all = series.flatMap(({ points }) => points);
  const [xValues, yValues] = [all.map((point) => point.x), all.map((point) => point.y)];
  if (fromZero) yValues.push(0);
  return (
    <ChartFrame {...frame} legend={seriesLegend(series)} table={seriesTable(series, { x, y })}>
      {(size) => (
        <Plane {...{ size, x, y, xValues, yValues }}>
          {({ toX, toY }) =>
            series.map(({ name, color, points }, index) => {
              const placed = points.map((point) => ({
                ...point,
                at: [toX(point.x), toY(point.y)] satisfies [number, number],
                tip: pointTip(name, point, { x, y }),
              }));
              return <g key={index}>{children(placed, color ?? seriesColor(index))}</g>;
            })
          }
        </Plane>
      )}
    </ChartFrame>
  );
}
