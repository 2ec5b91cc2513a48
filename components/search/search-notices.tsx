import { X } from "lucide-react";
import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/base/format";
import { codedLabel, isCodedField } from "@/lib/query/coded-fields";
import { FACET_LABELS, filterLabel } from "@/lib/query/describe-limits";
import type { SearchResults } from "@/lib/query/search-results";
import { FACETS, type SearchKind, type SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import { toggledFilterHref } from "./facet-list";

const PASTING_FORMS: Partial<Record<SearchKind, string>> = {
  number: "/search/numbers",
  paragraph: "/search/paragraph",
};

interface NoticesProps {
  spec: SearchSpec;
  results: Omit<SearchResults, "hits">;
}

/** Everything besides the query that narrows the results, each with a way to undo it. */
export function ActiveLimits({ spec, results }: NoticesProps): ReactNode {
  const limits = FACETS.flatMap((facet) =>
    (spec.filters[facet] ?? []).map((value) => ({
      label: `${FACET_LABELS[facet]}: ${filterLabel(results.facets, facet, value)}`,
      href: toggledFilterHref(spec, facet, value),
    })),
  );
  for (const [field, values] of Object.entries(spec.coded ?? {})) {
    if (!isCodedField(field)) continue;
    for (const value of values)
      limits.push({ label: `${codedLabel(field)}: ${value}`, href: toggledFilterHref(spec, field, value) });
  }
  if (spec.since !== undefined) {
    limits.unshift({
      label: "New since last seen",
      href: specHref("/search", { ...spec, since: undefined }),
    });
  }
  if (spec.kind !== "custom") {
    const href = specHref("/search", { ...spec, kind: "custom", ref: undefined, search: undefined });
    limits.unshift({ label: results.label, href });
  }
  if (limits.length === 0) return null;
  const form = PASTING_FORMS[spec.kind];
  return (
    <div className="flex flex-wrap gap-1.5">
      {limits.map(({ label, href }) => (
        <LinkButton
          key={href}
          small
          href={href}
          scroll={false}
          className="max-w-full"
          aria-label={`Remove: ${label}`}
        >
          <span className="truncate">{label}</span>
          <X aria-hidden />
        </LinkButton>
      ))}
      {form && (
        <LinkButton
          small
          tone="quiet"
          href={specHref(form, {
            ref: spec.ref,
            text: spec.kind === "paragraph" ? spec.text : "",
            project: spec.project,
          })}
        >
          Edit what was pasted
        </LinkButton>
      )}
    </div>
  );
}

/** What the search could not look at: records that lack a field, and numbers that find nothing. */
export function Misses({ spec, results: { missing, notFound, notices } }: NoticesProps): ReactNode {
  const lacking = missing
    .filter(({ records }) => records > 0)
    .map(({ records, label }) => `${counted(records, "record has", "records have")} no ${label}`);
  return (
    <>
      {notices.map((notice) => (
        <Notice key={notice} tone="warn">
          {notice}
        </Notice>
      ))}
      {lacking.length > 0 && (
        <Notice tone={spec.includeMissing ? "info" : "warn"}>
          <p>
            {lacking.join("; ")}.{" "}
            {spec.includeMissing
              ? "They pass that part of the search."
              : "That part of the search cannot find them."}{" "}
            <TextLink href={specHref("/search", { ...spec, includeMissing: !spec.includeMissing })}>
              {spec.includeMissing ? "Leave them out" : "Include them"}
            </TextLink>
          </p>
        </Notice>
      )}
      {notFound.length > 0 && (
        <Notice tone="warn">
          <details open={notFound.length <= 20}>
            <summary>{counted(notFound.length, "number is", "numbers are")} not in your collections</summary>
            <pre tabIndex={0} className="mt-1 max-h-40 overflow-auto text-xs">
              {notFound.join("\n")}
            </pre>
          </details>
        </Notice>
      )}
    </>
  );
}
