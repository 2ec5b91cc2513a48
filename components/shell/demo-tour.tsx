import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { specHref } from "@/lib/query/search-url";

const STOPS = [
  {
    label: "Search for CIGS absorbers",
    href: specHref("/search", { text: "CIGS absorber" }),
    then: "and see what the query missed.",
  },
  { label: "Read a finished claim chart", href: "/projects", then: "in the project “Uniform plating”." },
  { label: "Read a finished briefing", href: "/landscape", then: "and take it as slides." },
  { label: "Screen a watch’s new hits", href: "/queues", then: "or share them out." },
  { label: "Rank the field’s inventors", href: "/inventors", then: "and read their topics." },
  { label: "Judge recommendations blind", href: "/studies", then: "in the open study." },
];

export function DemoTour(): ReactNode {
  return (
    <Card title="Things to try">
      <ul className="flex flex-col gap-1.5">
        {STOPS.map(({ label, href, then }) => (
          <li key={href}>
            <TextLink href={href} className="underline">
              {label}
            </TextLink>{" "}
            {then}
          </li>
        ))}
      </ul>
    </Card>
  );
}
