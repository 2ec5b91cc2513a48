"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { describeFault } from "@/lib/base/parse-input";
import type { Place } from "@/lib/inventors/dashboard-view";
import {
  DEFAULT_PARAMETERS,
  MAX_ITERATIONS,
  type RankingParameters,
  rankingParametersSchema,
  usesWeights,
  WEIGHT_PRESETS,
} from "@/lib/inventors/parameters";
import { useViewChange } from "./use-view-change";

const SLIDERS = [
  { name: "alpha", label: "α: strong inventors work together" },
  { name: "beta", label: "β: strong inventors make strong patents" },
  { name: "gamma", label: "γ: strong patents make strong inventors" },
  { name: "coInventorWeight", label: "w(II): share taken from co-inventors" },
  { name: "patentWeight", label: "w(IP): share taken from patents" },
] as const;
const THRESHOLDS = [0.04, 1e-3, 1e-4, 1e-6, 1e-8];
/** Lets a drag finish its step before the ranking is asked for. */
const SETTLE_MS = 150;

export function WeightControls({ place }: { place: Place }): ReactNode {
  const { view, change, pending } = useViewChange(place);
  /** What has been set here and has not yet come back in the address. */
  const [draft, setDraft] = useState<Partial<RankingParameters>>();
  if (draft && !pending && usesWeights(place.view, draft)) setDraft(undefined);
  const shown = { ...view, ...draft };
  const checked = rankingParametersSchema.safeParse(shown);
  const set = (changes: Partial<RankingParameters>): void => setDraft({ ...draft, ...changes });

  const apply = useEffectEvent(() => checked.success && change(checked.data));
  useEffect(() => {
    if (!draft) return;
    const timer = setTimeout(apply, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [draft]);

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-wrap gap-2">
        {WEIGHT_PRESETS.map(({ name, weights }) => (
          <Button key={name} small aria-pressed={usesWeights(shown, weights)} onClick={() => set(weights)}>
            {name}
          </Button>
        ))}
        <Button small tone="quiet" onClick={() => set(DEFAULT_PARAMETERS)}>
          Reset
        </Button>
      </div>
      {SLIDERS.map(({ name, label }) => (
        <label key={name} className="grid grid-cols-[1fr_auto] gap-x-2 gap-y-0.5">
          {label}
          <span aria-hidden className="font-medium tabular-nums">
            {shown[name].toFixed(2)}
          </span>
          <input
            type="range"
            className="col-span-2 print:hidden"
            {...{ min: 0, max: 1, step: 0.05, value: shown[name] }}
            onChange={({ target }) => set({ [name]: target.valueAsNumber })}
          />
        </label>
      ))}
      <div className="grid grid-cols-2 gap-3">
        <Field label="Threshold for Δ">
          <Select
            value={shown.threshold}
            onChange={({ target }) => set({ threshold: Number(target.value) })}
            options={[...new Set([...THRESHOLDS, shown.threshold])].map((value) => [
              value,
              value === THRESHOLDS[0] ? `${value} (the paper’s)` : value.toExponential(),
            ])}
          />
        </Field>
        <Field label="Iteration cap">
          <Input
            type="number"
            {...{ min: 1, max: MAX_ITERATIONS, value: shown.maxIterations || "" }}
            onChange={({ target }) => set({ maxIterations: Number(target.value) })}
          />
        </Field>
      </div>
      <Notice tone="danger">{checked.error && describeFault(checked.error)}</Notice>
    </div>
  );
}
