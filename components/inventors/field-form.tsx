"use client";

import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useTransition } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, OptionList, Select } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { MOST_YEAR, type Place, placeHref } from "@/lib/inventors/dashboard-view";
import { type SearchSpec, searchSpec } from "@/lib/query/search-spec";
import { useViewChange } from "./use-view-change";

export interface FieldScopes {
  collections: { id: number; name: string }[];
  projects: { id: string; name: string }[];
}

const CURRENT = "current";

/** The choice under "Within" that a spec stands for. One with filters of its own is none of those listed. */
function scopeOf({ kind, ref, filters, since, standing, tag, coded }: SearchSpec): string {
  const values = Object.values(filters).flat();
  if (since !== undefined || standing || tag || coded) return CURRENT;
  if (kind === "project" && values.length === 0) return `project ${ref}`;
  if (kind !== "custom" || values.length > (filters.collection ? 1 : 0)) return CURRENT;
  return values.length > 0 ? `collection ${values[0]}` : "";
}

function scopeSpec(scope: string): SearchSpec {
  const [kind, id] = scope.split(" ");
  if (kind === "project") return searchSpec({ kind, ref: id, project: id });
  return searchSpec({ filters: id ? { collection: [id] } : {} });
}

/** Chooses the field: a query, within a collection or a project, over a range of years. */
export function FieldForm({ place, collections, projects }: FieldScopes & { place: Place }): ReactNode {
  const router = useRouter();
  const [pending, startTransition] = useTransition();
  const { spec } = place;
  const { view } = useViewChange(place);
  const scope = scopeOf(spec);

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [text, chosen] = [String(form.get("q")).trim(), String(form.get("scope"))];
    const year = (name: string): number | undefined => Number(form.get(name)) || undefined;
    const isSame = chosen === scope && text === spec.text;
    const next = isSame
      ? spec
      : { ...(chosen === scope ? spec : scopeSpec(chosen)), dialect: spec.dialect, text, search: undefined };
    const years = { from: year("from"), until: year("until") };
    // Another field has other topics, and a cut-off outside the years tests nothing.
    const isInside = (years.from ?? 0) <= (view.asOf ?? 0) && (view.asOf ?? 0) <= (years.until ?? MOST_YEAR);
    const kept = {
      asOf: isInside ? view.asOf : undefined,
      topic: isSame && years.from === view.from && years.until === view.until ? view.topic : undefined,
    };
    startTransition(() => router.push(placeHref({ spec: next, view }, { ...years, ...kept })));
  }

  return (
    <form
      key={JSON.stringify([spec.text, scope, view.from, view.until])}
      onSubmit={submit}
      aria-label="Field"
      className="flex flex-wrap items-end gap-2 print:hidden"
    >
      <Field label="Query" className="flex-1 basis-64">
        <Input
          name="q"
          defaultValue={spec.text}
          placeholder="Every patent, or a query such as: solar inverter"
        />
      </Field>
      <Field label="Within" className="w-48">
        <Select name="scope" defaultValue={scope}>
          {scope === CURRENT && <option value={CURRENT}>This set of patents</option>}
          <option value="">All collections</option>
          {Object.entries({ collection: collections, project: projects }).map(([kind, choices]) => (
            <optgroup key={kind} label={kind === "project" ? "Projects" : "Collections"}>
              <OptionList options={choices.map(({ id, name }) => [`${kind} ${id}`, name])} />
            </optgroup>
          ))}
        </Select>
      </Field>
      {(["from", "until"] as const).map((name) => (
        <Field key={name} label={name === "from" ? "Filed from" : "Filed until"} className="w-22">
          <Input
            name={name}
            type="number"
            min={1000}
            max={MOST_YEAR}
            defaultValue={view[name]}
            placeholder="Year"
          />
        </Field>
      ))}
      <Button type="submit" tone="primary" disabled={pending}>
        Rank
      </Button>
      <TextLink href="/browse/technology" className="py-1.5 pl-1">
        Pick a technology
      </TextLink>
    </form>
  );
}
