import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { CountLink } from "@/components/ui/count-link";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";

interface QueueCountProps {
  count: number;
  spec: SearchSpec;
  /** The count in words. */
  children?: ReactNode;
}

/** A count that opens exactly its families. */
export function QueueCount({ spec, ...counted }: QueueCountProps): ReactNode {
  return <CountLink href={specHref("/search", spec)} className="underline" {...counted} />;
}

export function ScreenButton({ spec, name }: { spec: SearchSpec; name: string }): ReactNode {
  return (
    <LinkButton small href={specHref("/screen", spec)} aria-label={`Screen ${name}`}>
      Screen
    </LinkButton>
  );
}
