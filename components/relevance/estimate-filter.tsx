import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import type { SearchSpec } from "@/lib/query/search-spec";

type Limits = Pick<SearchSpec, "likelyFrom" | "likelyBelow">;

const CHOICES: Limits[] = [
  {},
  ...[90, 75, 50, 25, 10].map((likelyFrom) => ({ likelyFrom })),
  { likelyFrom: 25, likelyBelow: 75 },
  ...[50, 10].map((likelyBelow) => ({ likelyBelow })),
];

function labelOf({ likelyFrom, likelyBelow }: Limits): string {
  if (likelyFrom) return `Estimate ${likelyFrom}% ${likelyBelow ? `to ${likelyBelow}%` : "or more"}`;
  return likelyBelow ? `Estimate under ${likelyBelow}%` : "Any estimate";
}

interface EstimateFilterProps {
  limits: Limits;
  disabled: boolean;
  onChange(limits: Limits): void;
}

export function EstimateFilter({ limits, disabled, onChange }: EstimateFilterProps): ReactNode {
  const choices = new Map([...CHOICES, limits].map((choice) => [labelOf(choice), choice]));
  const choose = ({ likelyFrom, likelyBelow }: Limits = {}): void => onChange({ likelyFrom, likelyBelow });
  return (
    <Select
      aria-label="Estimate"
      title="How likely a family is to be relevant, as learned from the project’s verdicts"
      className="h-7!"
      disabled={disabled}
      value={labelOf(limits)}
      onChange={(event) => choose(choices.get(event.target.value))}
      options={[...choices.keys()]}
    />
  );
}
