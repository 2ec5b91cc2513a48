import type { ReactNode } from "react";
import { seriesColor } from "@/components/charts/colors";
import { TextLink } from "@/components/ui/link";
import { personHref, type Place } from "@/lib/inventors/dashboard-view";
import type { Person } from "@/lib/inventors/profile";
import { type FieldTopics, mainTopic } from "@/lib/topics/field-topics";

export function scoreText(score: number): string {
  return score > 0 && score < 0.0005 ? score.toExponential(1) : score.toFixed(3);
}

/** A figure with a bar under it. `fill` is the bar's share of its full length. */
export function ScoreBar({ fill, children }: { fill: number; children: ReactNode }): ReactNode {
  return (
    <div className="w-14">
      {children}
      <svg aria-hidden height={4} className="mt-0.5 block w-full">
        <rect width="100%" height={4} rx={2} className="fill-sunken" />
        <rect width={`${100 * fill}%`} height={4} rx={2} className="fill-accent" />
      </svg>
    </div>
  );
}

export function TopicName({ topic, name }: { topic: number; name: string }): ReactNode {
  return (
    <span className="inline-flex items-baseline gap-1.5">
      <svg aria-hidden width={8} height={8} className="shrink-0">
        <circle cx={4} cy={4} r={4} fill={seriesColor(topic)} />
      </svg>
      <span className="line-clamp-2">{name}</span>
    </span>
  );
}

/** `topics` is absent while they are being found. */
export function MainTopic({ topics, row }: { topics?: FieldTopics; row: number }): ReactNode {
  if (!topics) return "…";
  const topic = mainTopic(topics, row);
  return topic === undefined ? "–" : <TopicName topic={topic} name={topics.topics[topic].name} />;
}

export function PersonLink({ place, person }: { place: Place; person: Person }): ReactNode {
  return (
    <TextLink href={personHref(place, person.personId)} className="font-medium">
      {person.name}
    </TextLink>
  );
}
