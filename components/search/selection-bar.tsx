"use client";

import type { ReactNode } from "react";
import { AssignButton } from "@/components/inbox/assign-button";
import { BulkMenus } from "@/components/bulk/bulk-menus";
import { compareHref } from "@/components/patent/compare-href";
import { Button, LinkButton } from "@/components/ui/button";
import { ErrorText } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useNavigation } from "@/components/ui/use-navigation";
import { formatCount } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import type { MarksPlace } from "@/lib/projects/marks";
import { answersHref } from "@/lib/analysis/analysis-view";
import { type SearchSpec, searchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import type { Selection } from "./use-selection";

interface SelectionBarProps {
  selection: Selection;
  place: MarksPlace;
  /** Keeps the numbers, and gives the `ref` that names them. */
  keep: Action<string[], string>;
  onBookmark(): void;
}

/** An action on any selection takes its `target`, which `targetIds` turns into patents on the server. */
export function SelectionBar({ selection, place, keep, onBookmark }: SelectionBarProps): ReactNode {
  const { navigate } = useNavigation();
  const { run, pending, error } = useAction(keep);
  const { count, ticked, whole, target } = selection;
  const numbers = ticked?.map(({ number }) => number) ?? [];
  const open = async (href: (spec: Partial<SearchSpec>) => string): Promise<void> => {
    const result = await run(numbers);
    if (result.ok) navigate(href({ ...place, kind: "selection", ref: result.value, families: false }));
  };
  return (
    <div
      role="group"
      aria-label="Selection"
      className="flex flex-wrap items-center gap-2 rounded-lg border border-accent bg-surface p-2 shadow-lg"
    >
      <span className="px-1 font-medium tabular-nums">
        {whole && "All "}
        {formatCount(count)} selected
      </span>
      <BulkMenus upward target={target} place={place} />
      {numbers.length === 2 && (
        <LinkButton small href={compareHref(numbers[0], numbers[1], place)}>
          Compare
        </LinkButton>
      )}
      {"spec" in target && <AssignButton small spec={searchSpec(target.spec)} except={target.except} />}
      {ticked && (
        <>
          <Button small onClick={onBookmark}>
            Bookmark all
          </Button>
          <AssignButton small spec={place} numbers={numbers} />
          <Button small disabled={pending} onClick={() => open(answersHref)}>
            Analyse
          </Button>
          <Button small disabled={pending} onClick={() => open((spec) => specHref("/search", spec))}>
            List or export
          </Button>
        </>
      )}
      {numbers.length === 1 && <span className="text-xs text-muted">Select a second to compare.</span>}
      <Button small tone="quiet" className="ml-auto" onClick={selection.clear}>
        Clear
      </Button>
      <ErrorText>{error}</ErrorText>
    </div>
  );
}
