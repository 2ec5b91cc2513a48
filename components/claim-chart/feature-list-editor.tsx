"use client";

import { ArrowDown, ArrowUp, Merge, Split, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input, Select, Textarea } from "@/components/ui/fields";
import { ErrorText } from "@/components/ui/notice";
import { counted } from "@/lib/base/format";
import { type EditedFeature, joined, newFeature, reworded, splitAt } from "@/lib/claim-chart/edit-features";
import { FEATURE_COLORS, featureLabel } from "@/lib/claim-chart/subject";
import { FeatureChip } from "./labels";

interface ListProps {
  features: EditedFeature[];
  /** How many findings each saved feature has. */
  findings: Record<string, number>;
  onChange(features: EditedFeature[]): void;
}

function FeatureRow({ features, findings, onChange, position }: ListProps & { position: number }): ReactNode {
  const [previous, feature, next] = [features[position - 1], features[position], features[position + 1]];
  const label = featureLabel(position);
  const [field, setField] = useState<HTMLTextAreaElement | null>(null);
  const [isUnsplit, setUnsplit] = useState(false);
  const replace = (count: number, ...by: EditedFeature[]): void =>
    onChange(features.toSpliced(position, count, ...by));
  const split = (): void => {
    const halves = splitAt(features, position, field?.selectionStart ?? 0);
    setUnsplit(!halves);
    if (halves) replace(1, ...halves);
  };
  const tools = [
    { name: `Split ${label} at the cursor`, Icon: Split, run: split },
    {
      name: `Join ${label} with the next`,
      Icon: Merge,
      run: next && (() => replace(2, joined(feature, next))),
    },
    {
      name: `Move ${label} up`,
      Icon: ArrowUp,
      run: previous && (() => onChange(features.toSpliced(position - 1, 2, feature, previous))),
    },
    { name: `Move ${label} down`, Icon: ArrowDown, run: next && (() => replace(2, next, feature)) },
    { name: `Remove ${label}`, Icon: X, run: () => replace(1) },
  ];
  const found = findings[feature.id ?? ""];
  return (
    <li className="flex gap-2 py-2.5">
      <FeatureChip label={label} color={feature.color} />
      <div className="flex min-w-0 flex-1 flex-col gap-1.5">
        <Textarea
          ref={setField}
          aria-label={`Text of ${label}`}
          rows={1}
          className="field-sizing-content w-full"
          value={feature.text}
          onChange={({ target }) => replace(1, reworded(features, position, target.value))}
        />
        <div className="flex flex-wrap items-center gap-1">
          <Input
            aria-label={`Words of ${label}`}
            placeholder="Its words, with commas between them"
            className="h-7! min-w-48! flex-1 text-xs"
            value={feature.words}
            onChange={({ target }) => replace(1, { ...feature, words: target.value })}
          />
          <Select
            aria-label={`Colour of ${label}`}
            className="h-7! px-1! text-xs"
            value={feature.color}
            onChange={({ target }) => replace(1, { ...feature, color: Number(target.value) })}
            options={FEATURE_COLORS.map((name, color) => [color, name])}
          />
          {tools.map(({ name, Icon, run }, index) => (
            <Button
              key={index}
              small
              tone="quiet"
              aria-label={name}
              title={name}
              disabled={!run}
              onClick={run}
            >
              <Icon aria-hidden />
            </Button>
          ))}
        </div>
        <ErrorText>
          {isUnsplit && "Put the cursor in the text, where the second feature is to start."}
        </ErrorText>
        {found > 0 && <p className="text-xs text-muted">{counted(found, "finding")}</p>}
      </div>
    </li>
  );
}

export function FeatureListEditor(props: ListProps): ReactNode {
  const { features, onChange } = props;
  return (
    <>
      <ol aria-label="Features" className="divide-y">
        {features.map(({ key }, position) => (
          <FeatureRow key={key} {...props} position={position} />
        ))}
      </ol>
      <Button small className="self-start" onClick={() => onChange([...features, newFeature(features, "")])}>
        Add a feature
      </Button>
    </>
  );
}
