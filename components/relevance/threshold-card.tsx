"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { SetActions } from "@/components/search/set-actions";
import { ActionButton } from "@/components/ui/action-button";
import { Field, Select } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { countedFamilies, formatCount, formatPercent } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import { specHref } from "@/lib/query/search-url";
import { ENOUGH_OF_EACH } from "@/lib/relevance/progress";
import { SAMPLE_SIZES, type SampleRequest } from "@/lib/relevance/settings";
import { balancedThreshold, type ThresholdOutcome } from "@/lib/relevance/thresholds";
import type { RelevanceView } from "@/lib/relevance/views";

interface ThresholdCardProps {
  project: string;
  view: RelevanceView;
  outcomes: ThresholdOutcome[];
  accept: Action<{ project: string; threshold?: number }, unknown>;
  draw: Action<SampleRequest, unknown>;
  /** The latest sample. */
  children?: ReactNode;
}

function Figure({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <dt className="text-xs text-muted">{name}</dt>
      <dd className="text-lg font-semibold tabular-nums">{children}</dd>
    </div>
  );
}

export function ThresholdCard({
  project,
  view,
  outcomes,
  accept,
  draw,
  children,
}: ThresholdCardProps): ReactNode {
  const { set, relevant, accepted, sample, progress } = view;
  const asked = Number(useSearchParams().get("threshold"));
  const [threshold, setThreshold] = useState(
    outcomes[asked - 1]?.percent ?? accepted ?? sample?.threshold ?? balancedThreshold(outcomes),
  );
  const [size, setSize] = useState<SampleRequest["size"]>(100);
  const keepInAddress = (): void => window.history.replaceState(null, "", `?threshold=${threshold}`);
  const { guessed, precision, recall } = outcomes[threshold - 1];
  const acceptedSet = { ...set.spec, likelyFrom: accepted };
  return (
    <Card
      title="What is probably relevant among the rest?"
      description="For a landscape, which need not be read to the end. Guesses follow each new verdict, and never become verdicts."
    >
      <Notice tone="warn">
        {progress.rough &&
          `These figures are rough until there are ${ENOUGH_OF_EACH} verdicts each of “relevant” and “no”. Screen most uncertain first to get them.`}
      </Notice>
      <div className="flex flex-wrap items-end gap-x-8 gap-y-3">
        <Field label={`Threshold: an estimate of ${threshold}% or more`} className="w-72">
          <input
            type="range"
            min={1}
            max={99}
            className="h-8 accent-accent"
            value={threshold}
            onChange={(event) => setThreshold(Number(event.target.value))}
            onPointerUp={keepInAddress}
            onKeyUp={keepInAddress}
          />
        </Field>
        <dl className="flex flex-wrap gap-x-8 gap-y-2">
          <Figure name={`${formatCount(relevant)} relevant + ${formatCount(guessed)} guessed`}>
            <TextLink href={specHref("/search", { ...set.spec, likelyFrom: threshold, sort: "likely" })}>
              {countedFamilies(relevant + guessed)}
            </TextLink>
          </Figure>
          <Figure name="Estimated precision">{formatPercent(precision)}</Figure>
          <Figure name="Estimated recall">{formatPercent(recall)}</Figure>
        </dl>
      </div>
      <div className="flex flex-wrap items-center gap-2">
        {threshold !== accepted && (
          <ActionButton tone="primary" action={accept} input={{ project, threshold }}>
            Accept {formatCount(guessed)} as probably relevant
          </ActionButton>
        )}
        <ActionButton
          action={draw}
          input={{ project, threshold, size }}
          confirm={sample && "A new sample replaces the last one. Its verdicts stay."}
        >
          Check on a random sample
        </ActionButton>
        <Select
          aria-label="Size of the sample"
          value={size}
          onChange={(event) => setSize(Number(event.target.value) as typeof size)}
          options={SAMPLE_SIZES.map((one) => [one, `of ${one}`])}
        />
      </div>
      {children}
      {accepted && (
        <div className="flex flex-wrap items-center gap-1.5 border-t pt-3">
          <p className="mr-auto">
            Accepted at {accepted}%:{" "}
            <TextLink href={specHref("/search", acceptedSet)}>
              {countedFamilies(relevant + outcomes[accepted - 1].guessed)}, relevant or probably relevant
            </TextLink>
          </p>
          <SetActions spec={acceptedSet} />
          <ActionButton small tone="quiet" action={accept} input={{ project }}>
            Take back
          </ActionButton>
        </div>
      )}
    </Card>
  );
}
