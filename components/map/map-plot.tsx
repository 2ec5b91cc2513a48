"use client";

import { range, sort, sum } from "d3-array";
import { memo, type ReactNode, useState } from "react";
import { seriesColor } from "@/components/charts/colors";
import { fitText, type Size, textWidth } from "@/components/charts/layout";
import { Mark } from "@/components/charts/mark";
import { useNavigation } from "@/components/ui/use-navigation";
import { countedFamilies } from "@/lib/base/format";
import type { DrawnMap } from "@/lib/map/family-map";
import {
  areaText,
  cornersOf,
  MAP_SIZE,
  mapHref,
  type MapRequest,
  nameLines,
  type Point,
  type PointedFamily,
} from "@/lib/map/map-view";
import { patentHref } from "@/lib/query/search-url";
import { pointOf, useLasso } from "./use-lasso";
import { usePointedFamily } from "./use-pointed-family";

const LINE_HEIGHT = 14;
const TIP_WIDTH = 440;

/** Greys lie under the colours. It is not drawn again while the pointer moves. */
const Dots = memo(function Dots({ map, shade }: { map: DrawnMap; shade?: string }): ReactNode {
  const size = Math.max(4.5, Math.min(14, 460 / Math.sqrt(map.families)));
  return sort(map.shades, ({ color }) => typeof color === "number").map(({ name, color, dots }) => (
    <path
      key={`${color} ${name}`}
      data-dots
      d={range(0, dots.length, 2)
        .map((at) => `M${dots[at]} ${dots[at + 1]}h0`)
        .join("")}
      stroke={seriesColor(color)}
      strokeWidth={size}
      strokeLinecap="round"
      opacity={shade && shade !== name ? 0.12 : typeof color === "number" ? 0.85 : 0.5}
    />
  ));
});

function Tip({ family, at: [x, y], width }: { family: PointedFamily; at: Point; width: number }): ReactNode {
  const text = fitText([family.number, family.title].filter(Boolean).join(" · "), TIP_WIDTH);
  const length = textWidth(text) + 16;
  return (
    <g
      role="tooltip"
      pointerEvents="none"
      transform={`translate(${Math.max(0, Math.min(x - length / 2, width - length))},${y < 40 ? y + 16 : y - 32})`}
    >
      <rect width={length} height={22} rx={5} className="fill-ink" />
      <text x={length / 2} y={15} textAnchor="middle" className="fill-bg">
        {text}
      </text>
    </g>
  );
}

export function MapPlot({
  map,
  request,
  size,
}: {
  map: DrawnMap;
  request: MapRequest;
  size: Size;
}): ReactNode {
  const { spec, colour, choice } = request;
  const { navigate } = useNavigation();
  const lasso = useLasso((corners) =>
    navigate(mapHref(spec, colour, { area: areaText(corners) }), { scroll: false }),
  );
  const [pointer, setPointer] = useState<Point>();
  const family = usePointedFamily(spec, lasso.corners.length > 1 ? undefined : pointer);
  const scale = Math.min(size.width / MAP_SIZE.width, size.height / MAP_SIZE.height);
  const left = (size.width - scale * MAP_SIZE.width) / 2;
  const outline = lasso.corners.length > 1 ? lasso.corners : choice.area ? cornersOf(choice.area) : [];
  const chosen = { strokeWidth: 2 / scale, pointerEvents: "none", className: "fill-accent/10 stroke-accent" };
  return (
    <>
      <g
        transform={`translate(${left},0) scale(${scale})`}
        className={`select-none ${family ? "cursor-pointer" : "cursor-crosshair"}`}
        onDragStart={(event) => event.preventDefault()}
        onPointerDown={lasso.start}
        onPointerMove={(event) => {
          lasso.extend(event);
          setPointer((event.target as Element).closest("a") ? undefined : pointOf(event));
        }}
        onPointerUp={({ button }) =>
          !lasso.finish() && button === 0 && family && navigate(patentHref(family.number, spec))
        }
        onPointerCancel={lasso.cancel}
        onPointerLeave={() => {
          lasso.cancel();
          setPointer(undefined);
        }}
      >
        <rect {...MAP_SIZE} fill="transparent" />
        <g pointerEvents="none">
          <Dots map={map} shade={choice.shade} />
        </g>
        {outline.length > 0 && <polygon points={outline.join(" ")} fillRule="evenodd" {...chosen} />}
        {map.regions.flatMap(({ name, discs, counts, isTopic }, region) =>
          discs.map(({ x, y, radius }, part) => (
            <g key={`${region} ${part}`}>
              {choice.region === name && <circle cx={x} cy={y} r={radius + 8} {...chosen} />}
              <Mark
                tip={`${name}\n${countedFamilies(sum(counts))}`}
                href={mapHref(spec, colour, { region: name })}
              >
                <text
                  transform={`translate(${x},${y}) scale(${1 / scale})`}
                  textAnchor="middle"
                  strokeWidth={4}
                  strokeLinejoin="round"
                  paintOrder="stroke"
                  className={`stroke-surface ${isTopic ? "fill-ink font-semibold" : "fill-muted"}`}
                >
                  {nameLines(name).map((line, at, { length }) => (
                    <tspan key={at} x={0} y={(at - length / 2 + 0.8) * LINE_HEIGHT}>
                      {fitText(line, Math.max(130, 2 * radius * scale))}
                    </tspan>
                  ))}
                </text>
              </Mark>
            </g>
          )),
        )}
      </g>
      {family && pointer && (
        <Tip family={family} at={[left + scale * pointer[0], scale * pointer[1]]} width={size.width} />
      )}
    </>
  );
}
