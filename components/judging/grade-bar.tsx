"use client";

import { type ReactNode, useRef } from "react";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Input, leaveWhenDone } from "@/components/ui/fields";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { type Answer, MAX_COMMENT_LENGTH } from "@/lib/evaluation/judging";
import { GRADES, type Rubric } from "@/lib/evaluation/study-design";
import type { Judging } from "./use-judging";

interface GradeBarProps {
  rubric: Rubric;
  judging: Judging;
  /** Absent while there is nothing on screen to judge. */
  answer?: Answer;
}

/** A key that is held down must not grade patents unseen. */
function ignoreRepeats(event: KeyboardEvent): void {
  if (event.repeat && /^[0-3xlku]$/i.test(event.key) && !(event.target instanceof HTMLInputElement))
    event.preventDefault();
}

export function GradeBar({ rubric, judging, answer }: GradeBarProps): ReactNode {
  const comment = useRef<HTMLInputElement>(null);
  const grades = GRADES.map((grade) => ({
    key: String(grade),
    label: rubric.labels[grade],
    pressed: answer?.grade === grade,
    press: () => judging.decide({ state: "graded", grade }),
  }));
  const others = [
    {
      key: "x",
      label: "Cannot judge",
      pressed: answer?.state === "cannot",
      press: () => judging.decide({ state: "cannot", grade: null }),
    },
    {
      key: "l",
      label: "Later",
      pressed: answer?.state === "later",
      press: () => judging.decide({ state: "later", grade: null }),
    },
    {
      key: "k",
      label: "I knew this already",
      pressed: answer?.knew ?? false,
      press: () => judging.annotate({ knew: !answer?.knew }),
    },
  ];
  const canUndo = judging.last !== undefined;
  const commands = [
    ...(answer ? [...grades, ...others, { key: "c", press: () => comment.current?.focus() }] : []),
    ...(canUndo ? [{ key: "u", press: judging.undo }] : []),
  ];
  useHotkeys(
    Object.fromEntries(
      commands.flatMap(({ key, press }) => [
        [key, press],
        [key.toUpperCase(), press],
      ]),
    ),
  );
  useWindowEvent("keydown", ignoreRepeats, { capture: true });

  return (
    <section
      aria-label="Your answer"
      className="sticky bottom-0 -mx-4 flex flex-col gap-2 border-t bg-surface px-4 py-2.5 sm:mx-0 sm:rounded-t-lg sm:border-x"
    >
      <p className="font-medium">{rubric.question}</p>
      <div className="grid grid-cols-2 gap-1.5 sm:grid-cols-4">
        {grades.map(({ key, label, pressed, press }) => (
          <Button
            key={key}
            aria-pressed={pressed}
            disabled={!answer}
            onClick={press}
            className="h-auto! min-h-9 py-1 whitespace-normal!"
          >
            <Kbd>{key}</Kbd> {label}
          </Button>
        ))}
      </div>
      <div className="flex flex-wrap items-center gap-1.5">
        {others.map(({ key, label, pressed, press }) => (
          <Button key={key} small aria-pressed={pressed} disabled={!answer} onClick={press}>
            <span className="max-sm:hidden">
              <Kbd>{key.toUpperCase()}</Kbd>
            </span>{" "}
            {label}
          </Button>
        ))}
        <Button small disabled={!canUndo} onClick={judging.undo}>
          <span className="max-sm:hidden">
            <Kbd>U</Kbd>
          </span>{" "}
          Undo
        </Button>
        <Input
          ref={comment}
          aria-label="Comment"
          placeholder="Optional comment (C, then Enter)"
          className="h-7! flex-1 basis-48"
          maxLength={MAX_COMMENT_LENGTH}
          disabled={!answer}
          value={answer?.comment ?? ""}
          onChange={(event) => judging.annotate({ comment: event.target.value })}
          onKeyDown={leaveWhenDone}
        />
      </div>
    </section>
  );
}
