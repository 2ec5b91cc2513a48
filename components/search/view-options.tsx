"use client";

import { type ReactNode, startTransition, useOptimistic } from "react";
import { EstimateFilter } from "@/components/relevance/estimate-filter";
import { Checkbox, Select } from "@/components/ui/fields";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useNavigation } from "@/components/ui/use-navigation";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";

type Sort = SearchSpec["sort"];

export const SORT_LABELS: Record<Sort, string> = {
  relevance: "Best match",
  likely: "Most likely first",
  uncertain: "Most uncertain first",
  newest: "Newest first",
  oldest: "Oldest first",
  cited: "Most cited",
  number: "By number",
};

const SWITCHES = [
  ["families", "One row per family"],
  ["hideRead", "Hide what I have read"],
  ["hideDecided", "Hide what has a verdict"],
] as const;

export function ViewOptions({ spec }: { spec: SearchSpec }): ReactNode {
  const { navigate } = useNavigation();
  const [shown, show] = useOptimistic(spec);
  const disabled = !useHydrated();
  const change = (fields: Partial<SearchSpec>): void =>
    startTransition(() => {
      show({ ...shown, ...fields });
      navigate(specHref("/search", { ...shown, ...fields }), { scroll: false });
    });
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-1 text-xs">
      <Select
        aria-label="Order"
        className="h-7!"
        disabled={disabled}
        value={shown.table?.sort ? "" : shown.sort}
        onChange={(event) =>
          change({ sort: event.target.value as Sort, table: shown.table && { columns: shown.table.columns } })
        }
        options={SORT_LABELS}
      >
        {shown.table?.sort && <option value="">By column</option>}
      </Select>
      <EstimateFilter limits={shown} disabled={disabled} onChange={change} />
      {SWITCHES.map(([name, label]) => (
        <Checkbox
          key={name}
          label={label}
          disabled={disabled}
          checked={shown[name]}
          onChange={(event) => change({ [name]: event.target.checked })}
        />
      ))}
    </div>
  );
}
