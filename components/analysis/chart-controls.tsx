"use client";

import { type ReactElement, startTransition, useOptimistic } from "react";
import { useOwnColumns } from "@/components/search/use-own-columns";
import { Checkbox, Field, type Options, Select } from "@/components/ui/fields";
import { useNavigation } from "@/components/ui/use-navigation";
import {
  analysisHref,
  type AnalysisView,
  chartAxes,
  type ChartForm,
  chartForm,
  chartForms,
  TOP_CHOICES,
} from "@/lib/analysis/analysis-view";
import { ATTRIBUTES } from "@/lib/analysis/attributes";
import type { SearchSpec } from "@/lib/query/search-spec";

const FORMS: Record<ChartForm, string> = {
  heat: "Heat map",
  bars: "Bars",
  lines: "Lines",
  bubbles: "Bubble matrix",
  multiples: "Small multiples",
};

/** Each change goes into the address at once. */
export function ChartControls(shown: { spec: SearchSpec; view: AnalysisView }): ReactElement {
  const { navigate } = useNavigation();
  const [{ spec, view }, showAhead] = useOptimistic(shown);
  const isThreeWay = view.view === "3d";

  function change(ofView: Partial<AnalysisView>, ofSpec: Partial<SearchSpec> = {}): void {
    const next = { spec: { ...spec, ...ofSpec }, view: { ...view, ...ofView } };
    startTransition(() => {
      showAhead(next);
      navigate(analysisHref(next.spec, next.view), { scroll: false });
    });
  }

  function choice(
    label: string,
    name: keyof AnalysisView,
    value: string | number,
    options: Options,
  ): ReactElement {
    return (
      <Field label={label}>
        <Select
          value={value}
          onChange={(event) => change({ [name]: event.target.value })}
          options={options}
        />
      </Field>
    );
  }

  const attributes = [
    ...Object.entries(ATTRIBUTES),
    ...(useOwnColumns() ?? []).map(({ field, heading }) => [field, heading]),
  ];
  const second = chartAxes(view).at(1)?.attribute ?? "none";
  return (
    <div className="flex flex-wrap items-end gap-3 print:hidden">
      {choice("First attribute", "x", view.x, attributes)}
      {choice("Second attribute", "y", second, isThreeWay ? attributes : [...attributes, ["none", "None"]])}
      {isThreeWay && choice("Third attribute", "z", view.z, attributes)}
      {choice(
        "Form",
        "form",
        chartForm(view),
        chartForms(view).map((form) => [form, FORMS[form]]),
      )}
      {choice(
        "Values",
        "top",
        view.top,
        TOP_CHOICES.map((top) => [top, `Top ${top}`]),
      )}
      <Checkbox
        label="One per family"
        className="h-8"
        checked={spec.families}
        onChange={(event) => change({}, { families: event.target.checked })}
      />
      <Checkbox
        label="Draw others and unknown"
        className="h-8"
        checked={view.rest === "1"}
        onChange={(event) => change({ rest: event.target.checked ? "1" : "0" })}
      />
    </div>
  );
}
