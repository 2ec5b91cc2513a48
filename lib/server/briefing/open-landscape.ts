import { greatest } from "d3-array";
import type { Evidence } from "@/lib/analysis/briefing/answer";
import {
  citingFamilies,
  FACT_COLUMNS,
  familyFacts,
  wholeFamilies,
} from "@/lib/analysis/briefing/family-facts";
import {
  countKnown,
  countWhere,
  isCovered,
  type Landscape,
  type Subjects,
} from "@/lib/analysis/briefing/landscape";
import { periodsOf, type Reach, reachOf } from "@/lib/analysis/briefing/periods";
import { formatDay } from "@/lib/base/format";
import { withPauses } from "@/lib/base/steps";
import { CITATION_COLUMNS } from "@/lib/corpus/citations";
import { packDate } from "@/lib/corpus/dates";
import { compareNumbers, numberOf, ORDER_COLUMNS } from "@/lib/corpus/number-order";
import { indicesOf } from "@/lib/math/sparse-rows";
import { ownerRows } from "@/lib/owners/owners";
import type { SearchSpec } from "@/lib/query/search-spec";
import type { Actor } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { type AnalysedSet, analysedSet, setSearch } from "@/lib/server/analysis/analysed-set";
import { openOwners } from "@/lib/server/owners/open-owners";
import { visiblePatents } from "@/lib/server/patents/find-patents";
import { askedDates, type SetCollection, setCollections, setReach } from "./set-reach";
import { setSubjects } from "./set-subjects";

export interface OpenLandscape extends Evidence {
  /** By family, whatever the list that it came from counted. */
  spec: SearchSpec;
  set: AnalysedSet;
  collections: SetCollection[];
}

/** A source's counts are worldwide, and ours are not, so the two are never mixed. */
async function countedCitations({
  corpus,
  units,
}: AnalysedSet): Promise<Pick<Landscape, "citations" | "citationsFrom">> {
  const counts = await corpus.derived("citing families", async () =>
    withPauses(citingFamilies(await corpus.read("family", ...CITATION_COLUMNS), corpus.ids)),
  );
  const citations = Float64Array.from(units.starts.subarray(0, -1), (start) => counts[units.indices[start]]);
  return { citations, citationsFrom: "collections" };
}

/** Each family by its most cited hit that has a title. */
async function describe(
  actor: Actor,
  { corpus, units }: AnalysedSet,
  families: number[],
): ReturnType<Evidence["describe"]> {
  const columns = await corpus.read("citedBy", "summary", ...ORDER_COLUMNS);
  const byWorth = (one: number, other: number): number =>
    Math.sign(columns.summary.at(one)) - Math.sign(columns.summary.at(other)) ||
    (columns.citedBy.at(one) || 0) - (columns.citedBy.at(other) || 0) ||
    compareNumbers(columns, other, one);
  const ids = families.map((family) => greatest(indicesOf(units, family), byWorth) ?? 0);
  const patents = await visiblePatents(actor, ids);
  return ids.map((id) => ({
    number: numberOf(columns, id),
    title: patents.find((one) => one.id === id)?.title,
  }));
}

/** The facts about a set's families, from which each of the briefing's answers is computed. */
export async function openLandscape(actor: Actor, listed: SearchSpec): Promise<OpenLandscape> {
  const spec = { ...listed, families: true };
  const search = await setSearch(actor, spec);
  const [set, collections] = await Promise.all([
    analysedSet(actor, spec, "number", search),
    setCollections(spec, search),
  ]);
  const { corpus, units } = set;
  const today = packDate(formatDay(Date.now())) ?? 0;
  const columns = await corpus.read("family", ...FACT_COLUMNS);
  const members = await withPauses(wholeFamilies(columns, corpus.ids, units));
  const facts = await withPauses(familyFacts(columns, members, today));
  const { size, filingYears } = facts;
  // Years that the search or its project's subject leaves out would otherwise look like a collapse.
  const asked = askedDates(spec, search);
  const lastDay = Math.min(today, asked.published[1]);
  // Where no publication is dated, the latest filing is the latest day that the records are known to reach.
  const reach: Reach | undefined =
    (await setReach(actor, set, collections, lastDay)) ??
    reachOf(
      Float64Array.from(members.indices, (id) => columns.filed.at(id) || columns.priority.at(id)),
      today,
    );
  const isDated = isCovered(
    countWhere(size, (family) => filingYears[family]),
    size,
  );
  const landscape: Landscape = {
    ...facts,
    ...(isCovered(countKnown(facts.citations), size) ? {} : await countedCitations(set)),
    owners: await withPauses(ownerRows(await openOwners(await scopeOf(actor)), units, spec.owners)),
    periods:
      reach && isDated
        ? periodsOf([Math.max(reach[0], asked.published[0]), reach[1]], asked.firstFiled)
        : undefined,
  };
  let subjects: Promise<Subjects | undefined> | undefined;
  return {
    ...{ spec, set, collections, landscape },
    subjects: () => (subjects ??= setSubjects(actor, spec, set)),
    describe: (families) => describe(actor, set, families),
  };
}
