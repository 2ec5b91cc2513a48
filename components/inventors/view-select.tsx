"use client";

import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import type { DashboardView, Place } from "@/lib/inventors/dashboard-view";
import { useViewChange } from "./use-view-change";

interface ViewSelectProps<Name extends keyof DashboardView> {
  place: Place;
  name: Name;
  label: string;
  options: { value: DashboardView[Name]; label: string }[];
  /** Shown while the address does not say. */
  fallback?: DashboardView[Name];
}

/** A choice that takes effect at once. */
export function ViewSelect<Name extends keyof DashboardView>(props: ViewSelectProps<Name>): ReactNode {
  const { place, name, label, fallback } = props;
  const { view, change } = useViewChange(place);
  const current = view[name] ?? fallback;
  const listed = props.options.some(({ value }) => value === current);
  const options = listed ? props.options : [...props.options, { value: current, label: String(current) }];
  return (
    <label className="inline-flex max-w-full items-center gap-1.5 text-xs whitespace-nowrap text-muted print:hidden">
      {label}
      <Select
        className="max-w-48 text-sm text-ink"
        value={String(current)}
        onChange={({ target }) => change({ [name]: options[target.selectedIndex].value })}
        options={options.map((option) => [String(option.value), option.label])}
      />
    </label>
  );
}
