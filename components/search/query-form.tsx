"use client";

import { Search } from "lucide-react";
import { type ReactNode, type SubmitEvent, useRef } from "react";
import { Button } from "@/components/ui/button";
import { Select, Textarea } from "@/components/ui/fields";
import { useHotkeys } from "@/components/ui/use-hotkeys";
import { useNavigation } from "@/components/ui/use-navigation";
import { newSearchId } from "@/lib/base/search-id";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import type { Dialect } from "@/lib/query/tree";

interface QueryFormProps {
  /** A new query keeps this search's project and its ways of showing results, but not its filters. */
  spec: Partial<SearchSpec>;
  /** The dialects by their labels, where the choice is offered. */
  dialects?: Record<string, string>;
  autoFocus?: boolean;
  placeholder?: string;
}

export function QueryForm({ spec, dialects, autoFocus, placeholder }: QueryFormProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const { navigate, pending } = useNavigation();
  useHotkeys({ "/": () => box.current?.select() });
  const narrows = spec.kind !== undefined && spec.kind !== "custom";
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const next: Partial<SearchSpec> = {
      ...spec,
      text: String(fields.get("q")).trim(),
      dialect: (fields.get("dialect") as Dialect | null) || undefined,
      filters: { collection: spec.filters?.collection },
      coded: undefined,
      includeMissing: false,
      since: undefined,
      dates: undefined,
      search: newSearchId(),
    };
    navigate(specHref("/search", next));
  };
  return (
    <form role="search" action="/search" onSubmit={submit} className="flex flex-wrap items-start gap-2">
      <Textarea
        ref={box}
        key={`${spec.search} ${spec.text}`}
        name="q"
        rows={1}
        aria-label="Query"
        autoFocus={autoFocus}
        spellCheck={false}
        defaultValue={spec.text}
        placeholder={
          placeholder ??
          (narrows ? "Narrow these results with a query" : "Words, or a query from another patent search")
        }
        className="field-sizing-content max-h-48 min-h-9 flex-1 basis-80 resize-none text-base leading-5.5"
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          event.currentTarget.form?.requestSubmit();
        }}
      />
      {dialects && (
        <Select
          key={spec.dialect}
          name="dialect"
          aria-label="Syntax"
          defaultValue={spec.dialect ?? ""}
          className="h-9!"
          options={dialects}
        >
          <option value="">Detect syntax</option>
        </Select>
      )}
      {spec.project && <input type="hidden" name="project" value={spec.project} />}
      <Button type="submit" tone="primary" className="h-9!" aria-busy={pending}>
        <Search aria-hidden className={pending ? "animate-pulse" : undefined} />
        Search
      </Button>
    </form>
  );
}
