import { ArrowDown, ArrowUp, RefreshCw, X } from "lucide-react";
import type { ReactNode } from "react";
import { changeBriefingAction, refreshBriefingAction } from "@/app/(workspace)/analysis/actions";
import { FindingCharts } from "@/components/briefing/finding-charts";
import { ItemWords } from "@/components/briefing/item-words";
import { ActionButton } from "@/components/ui/action-button";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { analysisHref } from "@/lib/analysis/analysis-view";
import { type BriefingItem, computedWords, shownWords } from "@/lib/analysis/briefing/briefing";
import { countedFamilies } from "@/lib/base/format";

const CHANGES = [
  { type: "up", label: "Move up", Icon: ArrowUp },
  { type: "down", label: "Move down", Icon: ArrowDown },
  { type: "remove", label: "Remove", Icon: X },
] as const;

export function Item({ project, item }: { project: string; item: BriefingItem }): ReactNode {
  const { id, source, figures, day, written, outdated } = item;
  const place = { project, id };
  const shown = shownWords(item);
  return (
    <li className="flex flex-col gap-2 border-t pt-4">
      <ItemWords
        {...{ place, shown, written, outdated }}
        computed={computedWords(figures)}
        action={changeBriefingAction}
      >
        <ActionButton small action={refreshBriefingAction} input={place}>
          <RefreshCw aria-hidden />
          Refresh
        </ActionButton>
        {CHANGES.map(({ type, label, Icon }) => (
          <ActionButton
            key={type}
            small
            tone="quiet"
            aria-label={`${label}: ${shown.title}`}
            action={changeBriefingAction}
            input={{ ...place, change: { type } }}
          >
            <Icon aria-hidden />
          </ActionButton>
        ))}
      </ItemWords>
      {figures ? (
        <FindingCharts
          finding={figures.finding}
          marksHref={analysisHref(source.spec, source.view, "/analysis/patents")}
        />
      ) : (
        <Notice tone="warn">
          Its figures were erased with a collection that they came from, so it is left out of exports. Refresh
          it, or remove it.
        </Notice>
      )}
      <p className="line-clamp-2 text-xs text-muted">
        <TextLink href={analysisHref(source.spec, source.view)}>See today’s</TextLink>
        {figures &&
          ` · Figures of ${day} · ${countedFamilies(figures.basis.families)} · ${figures.basis.label}`}
      </p>
    </li>
  );
}
