"use client";

import type { ReactNode } from "react";
import { SORT_LABELS } from "@/components/search/view-options";
import { Select } from "@/components/ui/fields";
import { useHydrated } from "@/components/ui/use-hydrated";
import { useNavigation } from "@/components/ui/use-navigation";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";

export function ScreeningOrder({ spec }: { spec: SearchSpec }): ReactNode {
  const { navigate } = useNavigation();
  return (
    <Select
      key={spec.sort}
      aria-label="Order"
      disabled={!useHydrated()}
      defaultValue={spec.sort}
      onChange={(event) =>
        navigate(specHref("/screen", { ...spec, sort: event.target.value as SearchSpec["sort"] }))
      }
      options={Object.entries(SORT_LABELS).map(([sort, label]) => [
        sort,
        spec.kind === "queue" && sort === "relevance" ? "The queue’s order" : label,
      ])}
    />
  );
}
