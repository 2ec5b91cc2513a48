import { orList } from "@/lib/base/format";
import { describeLimits } from "@/lib/query/describe-limits";
import type { SearchSpec } from "@/lib/query/search-spec";
import { type Condition, EVERYTHING, meetingAll } from "@/lib/search/condition";
import { includingMissing, OPTIONAL_FIELDS } from "@/lib/search/optional-fields";
import { searchForLog } from "@/lib/server/projects/log-search";
import { type ResolvedSearch, resolveSearch } from "@/lib/server/search/resolve-search";
import { isWholeCollection, type WatchTarget } from "@/lib/watches/target";
import { arrivedSince, type Findings, matchesOf, NO_MATCHES, type WatchRun } from "./findings";
import { withCurrentPeople } from "./person-anchors";

/** The condition without its filters by collection, also those of logged searches. One under NOT is part of the question. */
function inAllCollections(condition: Condition, found: number[]): Condition {
  if ("children" in condition)
    return { ...condition, children: condition.children.map((child) => inAllCollections(child, found)) };
  if (condition.type !== "facet" || condition.facet !== "collection") return condition;
  found.push(...condition.values.map(Number));
  return EVERYTHING;
}

/** What arrived after the watch began, and would match if its missing fields were as the search wants them. */
async function lackingFields(
  { watch, scope }: WatchRun,
  condition: Condition,
  { fieldsAtRisk }: ResolvedSearch,
): Promise<Findings["lacking"]> {
  if (fieldsAtRisk.length === 0) return undefined;
  const undecided = meetingAll(includingMissing(condition), { type: "not", child: condition });
  const lacks = fieldsAtRisk.map((fields) => meetingAll(undecided, { type: "lacks", fields }));
  const [ids, ...each] = await arrivedSince(scope, watch.since, [undecided, ...lacks]);
  const fields = fieldsAtRisk.filter((_, place) => each[place].length > 0).flat();
  return { ids, fields: orList(new Set(fields.map((one) => OPTIONAL_FIELDS[one].label))) };
}

async function subjectOf({ actor }: WatchRun, spec: SearchSpec, label: string): Promise<string> {
  const { collection, ...filters } = spec.filters;
  const isAll = spec.kind === "custom" && !spec.text.trim();
  const asked = spec.kind === "custom" ? `“${label}”` : label;
  const isLimited = Object.keys(filters).length + Object.values(spec.coded ?? {}).flat().length > 0;
  if (!isLimited) return isAll && collection ? "any patent" : asked;
  const { facets } = await searchForLog(actor, { ...spec, filters });
  const limits = describeLimits({ ...spec, filters }, facets)
    .split("; ")
    .slice(0, -1)
    .join("; ");
  return isAll ? limits : `${asked}; ${limits}`;
}

export async function findBySearch(
  run: WatchRun,
  target: WatchTarget & { kind: "search" },
): Promise<Findings> {
  const { watch, actor, scope } = run;
  const spec = await withCurrentPeople(actor, target.spec, target.people);
  const resolved = await resolveSearch(actor, spec);
  const { label, subjectLimit } = resolved.description;
  const asked = meetingAll(resolved.condition, ...Object.values(resolved.filters));
  const collections: number[] = [];
  const everywhere = inAllCollections(asked, collections);
  const isLimited = collections.length > 0 && !watch.everywhere;
  const condition = isLimited ? asked : everywhere;
  // Whatever is imported elsewhere is no match for a watch on one collection as such.
  const wider = isLimited && !isWholeCollection(spec) ? await matchesOf(scope, everywhere) : NO_MATCHES;
  return {
    subject: [await subjectOf(run, spec, label), subjectLimit].filter(Boolean).join("; "),
    matches: await matchesOf(scope, condition),
    limited: isLimited ? { collections: [...new Set(collections)], matches: wider } : undefined,
    lacking: await lackingFields(run, condition, resolved),
  };
}
