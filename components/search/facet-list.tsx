import { clsx } from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { RoleSwitch } from "@/components/owners/role-switch";
import { Link, TextLink } from "@/components/ui/link";
import { formatCount } from "@/lib/base/format";
import { type CodedField, isCodedField, isColumnField } from "@/lib/query/coded-fields";
import { FACET_LABELS } from "@/lib/query/describe-limits";
import type { CodedFacet, FacetValue, SearchResults } from "@/lib/query/search-results";
import { type FacetName, FACETS, type SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";

const SHOWN_AT_FIRST = 5;
const CATEGORIES_AT_FIRST = 12;

/** The same search with one filter value added or, if it is there, taken away. */
export function toggledFilterHref(spec: SearchSpec, facet: FacetName | CodedField, value: string): string {
  const chosen = (isCodedField(facet) ? spec.coded?.[facet] : spec.filters[facet]) ?? [];
  const values = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value];
  if (isCodedField(facet)) {
    const coded = { ...spec.coded, [facet]: values };
    if (values.length === 0 && !isColumnField(facet)) delete coded[facet];
    return specHref("/search", { ...spec, coded });
  }
  return specHref("/search", { ...spec, filters: { ...spec.filters, [facet]: values } });
}

function Values({
  spec,
  facet,
  values,
}: {
  spec: SearchSpec;
  facet: FacetName | CodedField;
  values: FacetValue[];
}): ReactNode {
  return (
    <ul>
      {values.map(({ value, label, count, selected, depth = 0, guessed }) => (
        <li key={value} className={["", "pl-3", "pl-6"][depth]}>
          <Link
            href={toggledFilterHref(spec, facet, value)}
            scroll={false}
            title={label}
            aria-current={selected || undefined}
            className="-mx-1 flex h-6 items-center gap-2 rounded px-1 hover:bg-sunken"
          >
            <span
              aria-hidden
              className={clsx(
                "size-3.5 shrink-0 rounded-xs border",
                selected ? "border-accent bg-accent text-on-accent" : "bg-surface",
              )}
            >
              {selected && <Check className="size-3" strokeWidth={3} />}
            </span>
            <span className="min-w-0 flex-1 truncate">{label}</span>{" "}
            <span className="text-xs whitespace-nowrap text-muted tabular-nums">
              {guessed ? <i>{formatCount(guessed)} guessed of </i> : null}
              {formatCount(count)}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

interface FacetListProps {
  spec: SearchSpec;
  facets: SearchResults["facets"];
  coded: CodedFacet[];
  hasCurrentOwners?: boolean;
}

export function FacetList({ spec, facets, coded, hasCurrentOwners }: FacetListProps): ReactNode {
  const all = [
    ...coded,
    ...FACETS.map((field) => ({ field, label: FACET_LABELS[field], values: facets[field] })),
  ];
  return all
    .filter(({ values }) => values.length > 0)
    .map(({ field, label, values }) => {
      const most = field === "category" ? CATEGORIES_AT_FIRST : SHOWN_AT_FIRST;
      const isShown = ({ selected }: FacetValue, index: number): boolean => selected || index < most;
      const rest = values.filter((value, index) => !isShown(value, index));
      return (
        <section key={field} aria-label={label}>
          <h2 className="mb-1 text-xs font-medium text-muted">{label}</h2>
          {field === "assignee" && hasCurrentOwners && (
            <RoleSwitch spec={spec} href={(changed) => specHref("/search", changed)} />
          )}
          <Values spec={spec} facet={field} values={values.filter(isShown)} />
          {rest.length > 0 && (
            <details>
              <summary className="link list-none py-1 text-xs">{rest.length} more</summary>
              <Values spec={spec} facet={field} values={rest} />
            </details>
          )}
          {field === "assignee" && (
            <TextLink
              href={specHref("/owners", spec, { of: spec.filters.assignee })}
              className="block py-1 text-xs"
            >
              Compare or join owners
            </TextLink>
          )}
        </section>
      );
    });
}
