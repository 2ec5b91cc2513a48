"use client";

import { max } from "d3";
import { type ReactNode, useMemo } from "react";
import { ChartFrame } from "@/components/charts/chart-frame";
import { NEUTRAL_COLOR, seriesColor } from "@/components/charts/colors";
import { fitText, textWidth } from "@/components/charts/layout";
import { Mark } from "@/components/charts/mark";
import { countedFamilies } from "@/lib/base/format";
import { layOutNetwork, type NetworkLayout, readableTies } from "@/lib/inventors/network-layout";
import type { Tie } from "@/lib/inventors/reports/overview";
import { scoreText } from "./marks";

export interface NetworkNode {
  name: string;
  href: string;
  rank: number;
  score: number;
  topic?: number;
}

interface NetworkProps {
  nodes: NetworkNode[];
  ties: Tie[];
  topicNames: string[];
}

const CELL = { width: 110, height: 62 };
const TOP = 20;

function rememberedLayout(
  count: number,
  ties: Tie[],
): (width: number) => NetworkLayout & { columns: number } {
  const layouts = new Map<number, NetworkLayout>();
  return (width) => {
    const columns = Math.max(2, Math.min(count, Math.floor(width / CELL.width)));
    const layout = layouts.get(columns) ?? layOutNetwork(count, ties, columns);
    layouts.set(columns, layout);
    return { ...layout, columns };
  };
}

export function NetworkChart({ nodes, ties: allTies, topicNames }: NetworkProps): ReactNode {
  const ties = useMemo(() => readableTies(nodes.length, allTies), [nodes.length, allTies]);
  const layoutAt = useMemo(() => rememberedLayout(nodes.length, ties), [nodes.length, ties]);
  const strongest = max(ties, ({ shared }) => shared) ?? 1;
  const shownTopics = topicNames
    .map((label, topic) => ({ label, color: seriesColor(topic) }))
    .filter((_, topic) => nodes.some((node) => node.topic === topic));
  return (
    <ChartFrame
      title="Who works with whom"
      note={
        ties.length > 0
          ? `A larger circle is a higher score, and a thicker line more shared families.${ties.length < allTies.length ? " Only each person’s strongest ties are drawn; the table has all." : ""}`
          : "None of these inventors shares a family with another of them."
      }
      legend={shownTopics}
      table={{
        columns: ["Inventor", "Co-inventor", "Shared families"],
        rows: allTies.map(({ one, other, shared }) => ({
          cells: [nodes[one].name, nodes[other].name, shared],
          href: nodes[one].href,
        })),
      }}
      height={(width) => TOP + 36 + CELL.height * (max(layoutAt(width).places, ({ row }) => row) ?? 0)}
    >
      {({ width }) => {
        const { columns, places, loneRow } = layoutAt(width);
        const step = width / columns;
        const points = places.map(({ column, row }) => ({
          x: (column + 0.5) * step,
          y: TOP + row * CELL.height,
        }));
        return (
          <>
            {ties.map(({ one, other, shared }) => {
              const [from, to] = [points[one], points[other]];
              // A long tie bows, so that it does not seem to pass through whoever lies between.
              const bow = Math.hypot(to.x - from.x, to.y - from.y) > 1.5 * step ? 0.18 : 0;
              const bend = `${(from.x + to.x) / 2 - bow * (to.y - from.y)},${(from.y + to.y) / 2 + bow * (to.x - from.x)}`;
              return (
                <path
                  key={`${one} ${other}`}
                  d={`M${from.x},${from.y}Q${bend} ${to.x},${to.y}`}
                  fill="none"
                  stroke={NEUTRAL_COLOR}
                  strokeOpacity={ties.length > 2 * nodes.length ? 0.25 : 0.4}
                  strokeWidth={1 + (3.5 * (shared - 1)) / Math.max(4, strongest)}
                  data-tip={`${nodes[one].name} and ${nodes[other].name}\n${countedFamilies(shared)}`}
                />
              );
            })}
            {loneRow !== undefined && (
              <g transform={`translate(0,${TOP + loneRow * CELL.height - 12})`}>
                <line x2={width} className="stroke-line" />
                <text y={16} className="fill-muted">
                  No family shared with the others here
                </text>
              </g>
            )}
            {nodes.map(({ name, href, rank, score, topic }, node) => {
              const radius = 3 + 11 * Math.sqrt(score);
              const tip = [
                name,
                `Rank ${rank}, score ${scoreText(score)}`,
                topic === undefined ? "" : topicNames[topic],
              ];
              return (
                <Mark key={href} tip={tip.join("\n").trim()} href={href}>
                  <g transform={`translate(${points[node].x},${points[node].y})`}>
                    <circle
                      r={radius}
                      fill={topic === undefined ? NEUTRAL_COLOR : seriesColor(topic)}
                      strokeWidth={1.5}
                      className="stroke-surface"
                    />
                    <text
                      y={radius + 12}
                      textAnchor="middle"
                      strokeWidth={3}
                      strokeLinejoin="round"
                      paintOrder="stroke"
                      className="fill-ink stroke-surface"
                    >
                      {fitText(
                        textWidth(name) > step ? name.replace(/^(\p{Lu})\S+ /u, "$1. ") : name,
                        step - 2,
                      )}
                    </text>
                  </g>
                </Mark>
              );
            })}
          </>
        );
      }}
    </ChartFrame>
  );
}
