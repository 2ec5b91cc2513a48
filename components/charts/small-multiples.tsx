"use client";

import type { ReactElement, ReactNode } from "react";
import { ChartFrame, type FrameOptions } from "./chart-frame";
import type { ChartData } from "./chart-table";
import { fitText, type Size } from "./layout";

interface SmallMultiplesProps extends FrameOptions {
  table: ChartData;
  /** Each panel's heading. */
  panels: string[];
  panelHeight?: number;
  minPanelWidth?: number;
  /** Draws one panel, with any of the `…Plot` pieces. Give them all the same domains. */
  children: (panel: number, size: Size) => ReactNode;
}

const HEADING_HEIGHT = 20;
const GAP = 14;

/** A grid of plots in one frame, which download as one file. */
export function SmallMultiples(props: SmallMultiplesProps): ReactElement {
  const { panels, panelHeight = 170, minPanelWidth = 260, children, ...frame } = props;
  const perRow = (width: number): number =>
    Math.max(1, Math.min(panels.length, Math.floor(width / minPanelWidth)));
  const rowHeight = HEADING_HEIGHT + panelHeight + GAP;
  return (
    <ChartFrame {...frame} height={(width) => Math.ceil(panels.length / perRow(width)) * rowHeight}>
      {({ width }) => {
        const columns = perRow(width);
        const step = (width + GAP) / columns;
        return panels.map((heading, panel) => (
          <g
            key={panel}
            transform={`translate(${(panel % columns) * step},${Math.floor(panel / columns) * rowHeight})`}
          >
            <text y={12} className="fill-ink font-semibold" data-tip={heading}>
              {fitText(heading, step - 2 * GAP)}
            </text>
            <g transform={`translate(0,${HEADING_HEIGHT})`}>
              {children(panel, { width: step - GAP, height: panelHeight })}
            </g>
          </g>
        ));
      }}
    </ChartFrame>
  );
}
