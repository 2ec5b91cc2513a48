import { max, min, sum } from "d3-array";
import { type Reach, reachOf, type Years } from "@/lib/analysis/briefing/periods";
import { packDate } from "@/lib/corpus/dates";
import { type SearchSpec, searchSpec } from "@/lib/query/search-spec";
import { meetingAll } from "@/lib/search/condition";
import { type DateLimits, dateLimits } from "@/lib/search/date-limits";
import { searchEngine } from "@/lib/search/search-engine";
import type { Actor } from "@/lib/server/access/actor";
import type { AnalysedSet, SetSearch } from "@/lib/server/analysis/analysed-set";
import { selectPacked } from "@/lib/server/search/select-patents";

/** A collection with fewer of the set's publications than this was exported for something else. */
const LEAST_SHARE = 0.05;
const COLLECTIONS_KEPT = 200;

export interface SetCollection {
  id: number;
  name: string;
  /** How many of the set's publications it holds. */
  count: number;
}

/** Those that hold any of the set, by name. */
export async function setCollections(spec: SearchSpec, search: SetSearch): Promise<SetCollection[]> {
  const { scope, collections, condition, filters } = search;
  const chosen = spec.filters.collection;
  const facets = [{ facet: "collection" as const, size: Infinity, selected: chosen ?? [] }];
  const page = { families: false, sort: "number", offset: 0, limit: 0 } as const;
  const answer = await searchEngine().ask("search", { ...page, scope, condition, filters, facets });
  const counts = answer.facets.collection ?? [];
  return collections.flatMap(({ id, name }) => {
    const count = counts.find(({ value }) => value === String(id))?.count ?? 0;
    return count > 0 && (!chosen || chosen.includes(String(id))) ? { id, name, count } : [];
  });
}

/**
 * The publication dates that the set could have had: those of the collections that it comes from. Its own would
 * hide that a field has died, and those of all collections would hide that its export is old.
 */
export async function setReach(
  actor: Actor,
  { corpus, units }: AnalysedSet,
  collections: SetCollection[],
  today: number,
): Promise<Reach | undefined> {
  const { published } = await corpus.read("published");
  const reaches = [reachOf(published.of(units.indices), today)];
  const least = LEAST_SHARE * sum(collections, ({ count }) => count);
  for (const { id } of collections.filter(({ count }) => count >= least)) {
    const whole = searchSpec({ filters: { collection: [String(id)] }, families: false, sort: "number" });
    const measure = async (): Promise<Reach | undefined> =>
      reachOf(published.of(corpus.among((await selectPacked(actor, whole)).ids)), today);
    reaches.push(await corpus.derived("reach", measure, { key: `${id} ${today}`, kept: COLLECTIONS_KEPT }));
  }
  const [from, to] = [min(reaches, (reach) => reach?.[0]), max(reaches, (reach) => reach?.[1])];
  return from && to ? [from, to] : undefined;
}

function wholeYears([from, to]: DateLimits): Years {
  return [parseInt(from) + Number(!from.endsWith("01-01")), parseInt(to) - Number(!to.endsWith("12-31"))];
}

/** The publication dates that a search allows, and the years of first filing that it leaves whole. */
export function askedDates(
  spec: SearchSpec,
  { condition }: SetSearch,
): { published: Reach; firstFiled: Years } {
  const limited = meetingAll(condition, { type: "facet", facet: "year", values: spec.filters.year ?? [] });
  const [priority, filed] = [
    wholeYears(dateLimits(limited, "priority")),
    wholeYears(dateLimits(limited, "filed")),
  ];
  const [from = 0, to = Infinity] = dateLimits(limited, "published").map(packDate);
  // A first filing is followed by others for a year.
  return {
    published: [from, to],
    firstFiled: [Math.max(priority[0], filed[0]), Math.min(priority[1], filed[1] - 1)],
  };
}
