import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { counted, formatPercent } from "@/lib/base/format";
import { personHref, type Place, placeHref } from "@/lib/inventors/dashboard-view";
import type { Overview } from "@/lib/inventors/reports/overview";
import type { FieldSummary } from "@/lib/inventors/reports/summary";
import { mainTopic } from "@/lib/topics/field-topics";
import { METHOD_CHOICES, TOP_CHOICES } from "./choices";
import { countedFamilies } from "./field-notes";
import { PersonLink, TopicName } from "./marks";
import { NetworkChart } from "./network-chart";
import { RankingTable } from "./ranking-table";
import { foundTopics, TopicsPending, type TopicsState } from "./topics-pending";
import { ViewSelect } from "./view-select";

const HEADLINES = 3;
const MOST_NODES = 50;

interface OverviewProps {
  place: Place;
  summary: FieldSummary;
  overview: Overview;
  topics: TopicsState;
}

function Answer({
  question,
  href,
  lines,
  children,
}: {
  question: string;
  href?: string;
  lines: [ReactNode, ReactNode][];
  children?: ReactNode;
}): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-1.5 rounded-lg border bg-surface px-4 py-3">
      <h2 className="text-xs font-medium text-muted">
        {href ? (
          <Link href={href} className="hover:underline">
            {question} →
          </Link>
        ) : (
          question
        )}
      </h2>
      <ol className="flex flex-col gap-0.5">
        {lines.map(([subject, detail], line) => (
          <li key={line} className="flex items-baseline justify-between gap-3">
            {subject}
            <span className="max-w-1/2 shrink-0 truncate text-xs text-muted tabular-nums">{detail}</span>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}

export function OverviewTab({ place, summary, overview, topics: state }: OverviewProps): ReactNode {
  const { inventors, ties, rising, outcome, iterations } = overview;
  const { method } = place.view;
  const topics = foundTopics(state);
  return (
    <>
      <div className="grid gap-4 md:grid-cols-3 print:grid-cols-3 print:[zoom:0.75]">
        <Answer
          question="Who drives this field"
          lines={inventors
            .slice(0, HEADLINES)
            .map((person) => [
              <PersonLink key="name" {...{ place, person }} />,
              countedFamilies(person.families),
            ])}
        />
        <Answer
          question="What the top inventors work on"
          href={placeHref(place, { tab: "topics" })}
          lines={(topics?.topics ?? [])
            .slice(0, HEADLINES)
            .map(({ name, share }, topic) => [
              <TopicName key="name" {...{ topic, name }} />,
              formatPercent(share),
            ])}
        >
          <TopicsPending state={state} />
        </Answer>
        <Answer
          question="Who is likely to matter next"
          href={placeHref(place, { tab: "outlook" })}
          lines={rising.map((person) => [
            <PersonLink key="name" {...{ place, person }} />,
            person.latestAssignee ?? countedFamilies(person.families),
          ])}
        />
      </div>
      {outcome !== "converged" && (
        <Notice tone="warn">
          {outcome === "diverged"
            ? `These scores diverged: they were growing without bound after ${counted(iterations, "iteration")}. Use “Rules” for a ranking to rely on.`
            : `These scores had not settled after ${counted(iterations, "iteration")}. Raise the cap under Method.`}
        </Notice>
      )}
      <div className="grid items-start gap-4 xl:grid-cols-[minmax(0,1fr)_minmax(23rem,28%)] print:grid-cols-1">
        <Card
          title="Top inventors"

          actions={
            <>
              <ViewSelect place={place} name="method" label="Method" options={METHOD_CHOICES} />
              <ViewSelect place={place} name="top" label="Show" options={TOP_CHOICES} />
            </>
          }
        >
          <RankingTable {...{ place, method, inventors, summary, topics }} />
        </Card>
        <NetworkChart
          nodes={inventors.slice(0, MOST_NODES).map(({ personId, name, rank, score }, row) => ({
            ...{ name, rank, score },
            href: personHref(place, personId),
            topic: mainTopic(topics, row),
          }))}
          ties={ties.filter(({ other }) => other < MOST_NODES)}
          topicNames={topics?.topics.map(({ name }) => name) ?? []}
        />
      </div>
    </>
  );
}
