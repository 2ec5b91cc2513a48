import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/notice";
import { counted as countOf, countedFamilies, formatCount } from "@/lib/base/format";
import { specHref } from "@/lib/query/search-url";
import type { CountedTree } from "@/lib/query/trees/topic-tree";

/** Says how much of the team's patents the tree reaches, and what no class can reach. */
export function TreeCoverage({ counted, project }: { counted: CountedTree; project?: string }): ReactNode {
  const { total, placed, unclassified } = counted;
  if (total === 0) {
    return (
      <EmptyState title="No patents yet" actions={<LinkButton href="/import">Import patents</LinkButton>}>
        Once there are patents, each node shows how many it finds.
      </EmptyState>
    );
  }
  return (
    <p className="text-muted">
      This tree holds <span className="font-medium text-ink">{formatCount(placed)}</span> of{" "}
      {countedFamilies(total)}, by IPC, or by CPC where a record has no IPC.{" "}
      {unclassified.records > 0 && (
        <>
          <TextLink href={specHref("/search", { text: unclassified.query, families: false, project })}>
            {countOf(unclassified.records, "record has", "records have")} no class
          </TextLink>
          , so only a node that searches words or names can find {unclassified.records === 1 ? "it" : "them"}.
        </>
      )}
    </p>
  );
}
