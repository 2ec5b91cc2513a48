"use client";

import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useOutboxState } from "@/components/outbox/use-outbox";
import { Button } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { ProgressBar } from "@/components/ui/progress-bar";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import { formatCount } from "@/lib/base/format";
import { isAnswered, nextToJudge } from "@/lib/evaluation/judging";
import type { AnswerEntry } from "./use-judge-view";
import type { Judging } from "./use-judging";

interface JudgingHeaderProps {
  name: string;
  judging: Judging;
  unsaved: AnswerEntry[];
}

export function JudgingHeader({ name, judging, unsaved }: JudgingHeaderProps): ReactNode {
  const { answers, goTo, position = answers.length } = judging;
  const { problem } = useOutboxState();
  const isStuck = unsaved.some(({ refusal }) => refusal ?? problem);
  const answered = answers.filter(isAnswered).length;
  const putOff = answers.filter(({ state }) => state === "later").length;
  const back = (): void => goTo(Math.max(0, position - 1));
  const forward = (): void => goTo(position + 1 < answers.length ? position + 1 : nextToJudge(answers));
  useHotkeys({ ArrowLeft: back, ArrowRight: forward });
  return (
    <div className="flex flex-wrap items-center gap-x-5 gap-y-2">
      <div className="flex min-w-0 flex-1 basis-64 items-baseline gap-2">
        <TextLink href="/judge" className="shrink-0">
          Assignments
        </TextLink>
        <span aria-hidden className="text-muted">
          /
        </span>
        <h1 className="truncate text-base font-semibold">{name}</h1>
      </div>
      <div className="flex min-w-36 flex-1 sm:max-w-64">
        <ProgressBar
          label={`${formatCount(answered)} of ${formatCount(answers.length)} judged${putOff > 0 ? `, ${putOff} for later` : ""}`}
          done={answered}
          total={answers.length}
        />
      </div>
      <span className="w-16 text-xs text-muted">
        {isStuck ? "Not saved" : unsaved.length > 0 ? "Saving…" : "All saved"}
      </span>
      <div className="flex gap-1">
        <Button small aria-label="Previous item" title="Previous item (←)" onClick={back}>
          <ChevronLeft aria-hidden />
        </Button>
        <Button small aria-label="Next item" title="Next item (→)" onClick={forward}>
          <ChevronRight aria-hidden />
        </Button>
      </div>
    </div>
  );
}
