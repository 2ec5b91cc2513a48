"use client";

import { sum } from "d3-array";
import type { ReactNode } from "react";
import { ChartFrame } from "@/components/charts/chart-frame";
import { seriesColor } from "@/components/charts/colors";
import { Select } from "@/components/ui/fields";
import { useNavigation } from "@/components/ui/use-navigation";
import type { DrawnMap } from "@/lib/map/family-map";
import { type Colouring, COLOURINGS, MAP_SIZE, mapHref, type MapRequest, mapTitle } from "@/lib/map/map-view";
import { MapPlot } from "./map-plot";

const TALLEST = 680;

export function MapChart({ map, request }: { map: DrawnMap; request: MapRequest }): ReactNode {
  const { spec, colour, choice } = request;
  const { navigate } = useNavigation();
  const byTopic = colour === "topic";
  const rows = map.regions.flatMap(({ name: region, counts }) => [
    { cells: [region, ...(byTopic ? [] : ["All"]), sum(counts)], href: mapHref(spec, colour, { region }) },
    ...map.shades.flatMap(({ name: shade }, place) =>
      byTopic || counts[place] === 0
        ? []
        : { cells: [region, shade, counts[place]], href: mapHref(spec, colour, { region, shade }) },
    ),
  ]);
  return (
    <ChartFrame
      title={mapTitle(colour)}
      note="Each dot is a family, placed by its wording and classes. Drag around some to choose them, or choose a region by its name or in the table."
      controls={
        <label className="mr-2 inline-flex items-center gap-1.5 text-xs text-muted">
          Colour by
          <Select
            key={colour}
            className="text-sm text-ink"
            defaultValue={colour}
            onChange={({ target }) =>
              navigate(mapHref(spec, target.value as Colouring, { ...choice, shade: undefined }), {
                scroll: false,
              })
            }
            options={COLOURINGS}
          />
        </label>
      }
      table={{ columns: ["Region", ...(byTopic ? [] : [COLOURINGS[colour]]), "Families"], rows }}
      legend={
        byTopic ? [] : map.shades.map(({ name, color }) => ({ label: name, color: seriesColor(color) }))
      }
      height={(width) => Math.min(TALLEST, (width * MAP_SIZE.height) / MAP_SIZE.width)}
      minWidth={720}
    >
      {(size) => <MapPlot {...{ map, request, size }} />}
    </ChartFrame>
  );
}
