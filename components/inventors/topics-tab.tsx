import { range } from "d3-array";
import type { ReactNode } from "react";
import { HeatMap } from "@/components/charts/heat-map";
import { LineChart } from "@/components/charts/line-chart";
import { Card } from "@/components/ui/page";
import { counted, formatPercent } from "@/lib/base/format";
import { personHref, type Place, placeHref } from "@/lib/inventors/dashboard-view";
import { patentLinks } from "@/lib/inventors/patent-links";
import type { Person } from "@/lib/inventors/profile";
import { TOP_CHOICES } from "./choices";
import { foundTopics, TopicsPending, type TopicsState } from "./topics-pending";
import { ViewSelect } from "./view-select";
import { WordClouds } from "./word-clouds";

const MOST_ROWS = 100;
const COUNTS = [
  { value: undefined, label: "Automatic" },
  ...range(2, 11).map((value) => ({ value, label: String(value) })),
];
const PRIORS = [
  { value: "learned", label: "Learned" },
  { value: "paper", label: "The paper’s 50/T" },
] as const;

export function TopicsTab({
  place,
  inventors,
  topics: state,
}: {
  place: Place;
  inventors: Person[];
  topics: TopicsState;
}): ReactNode {
  const found = foundTopics(state);
  const controls = (
    <>
      <ViewSelect place={place} name="topics" label="Topics" options={COUNTS} />
      <ViewSelect place={place} name="prior" label="α" options={[...PRIORS]} />
    </>
  );
  if (!found?.topics.length) {
    return (
      <Card title="Topics" actions={controls}>
        <TopicsPending state={state} />
      </Card>
    );
  }
  const { topics, coherence, modelled } = found;
  const link = patentLinks(place);
  const shown = inventors.slice(0, MOST_ROWS);
  return (
    <>
      <WordClouds
        title="What the top inventors work on"
        note={`From the titles and abstracts of the top ${counted(modelled, "inventor")}. A word leads to the patents that use it.`}
        controls={controls}
        measure="Weight"
        clouds={topics.map(({ name, share, words }, topic) => ({
          topic,
          heading: `${topic + 1}. ${name} (${formatPercent(share)})`,
          words: words.map((word) => ({ ...word, href: link(word) })),
        }))}
      />
      <HeatMap
        title="Each inventor’s mix of topics"
        note="A cell leads to the inventor’s own words for each topic."
        controls={
          <ViewSelect
            place={place}
            name="top"
            label="Show"
            options={TOP_CHOICES.filter(({ value }) => value <= MOST_ROWS)}
          />
        }
        rows={{ title: "Inventor", labels: shown.map(({ name }) => name) }}
        columns={{ title: "Topic", labels: topics.map(({ name }, topic) => `${topic + 1}. ${name}`) }}
        value={{ title: "Share of their words", domain: [0, 1], format: ".0%" }}
        cells={shown.flatMap(({ personId }, row) =>
          (found.inventors[row]?.distribution ?? []).map((value, column) => ({
            row,
            column,
            value,
            href: `${personHref(place, personId)}#topics`,
          })),
        )}
      />
      {coherence.length > 1 && (
        <LineChart
          title="How the number of topics was chosen"
          note="A topic is coherent if its first ten words meet in the same patents. The most coherent number wins, unless it gives one topic twice. A point fits that number."
          height={200}
          x={{ title: "Number of topics", format: "d" }}
          y={{ title: "Coherence (NPMI)" }}
          series={[
            {
              name: "Coherence",
              points: coherence.map(({ topics: count, npmi }) => ({
                x: count,
                y: npmi,
                href: placeHref(place, { topics: count }),
              })),
            },
          ]}
        />
      )}
    </>
  );
}
