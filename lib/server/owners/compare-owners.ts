import { sort } from "d3-array";
import { periodsOf } from "@/lib/analysis/briefing/periods";
import { AppError } from "@/lib/base/app-error";
import { formatDay } from "@/lib/base/format";
import { type Columns, unpackMention } from "@/lib/corpus/columns";
import { packDate } from "@/lib/corpus/dates";
import { numberOf } from "@/lib/corpus/number-order";
import { indicesOf, rowHas, type Rows, RowsBuilder } from "@/lib/math/sparse-rows";
import { byValue, linkedOwners, Marks, type Stay, staysWith } from "@/lib/owners/profile";
import {
  type InventorRow,
  MOST_COMPARED,
  type OwnerComparison,
  type OwnerProfile,
  ownersField,
  type Subjects,
} from "@/lib/owners/views";
import { displayName } from "@/lib/patent/person-name";
import { isEverything, type SearchSpec } from "@/lib/query/search-spec";
import type { Actor } from "@/lib/server/access/actor";
import { setSearch } from "@/lib/server/analysis/analysed-set";
import { setCollections, setReach } from "@/lib/server/briefing/set-reach";
import { withClassTitles } from "@/lib/server/classes/class-titles";
import { setTopics } from "@/lib/server/topics/set-topics";
import { requireOwner } from "./decide-owners";
import { type LoadedField, loadOwnersField } from "./load-field";

const MOST_ROWS = 10;

interface Chosen {
  key: string;
  name: string;
  /** Among the chosen. */
  place: number;
  /** Its number in the field, or −1 where it has no patent there. */
  term: number;
  families: number[];
}

function choose({ all, owners, held }: LoadedField, keys: string[]): Chosen[] {
  if (keys.length === 0 || keys.length > MOST_COMPARED)
    throw new AppError("invalid", `Choose one owner, or from 2 to ${MOST_COMPARED} to compare.`);
  return [...new Set(keys.map((key) => requireOwner(all, key)))].map((owner, place) => {
    const term = owners.terms.indexOf(all.keys[owner]);
    return {
      key: all.keys[owner],
      name: all.names[owner],
      place,
      term,
      families: term < 0 ? [] : [...indicesOf(held, term)],
    };
  });
}

/** The values that the owners have most of, each owner weighing the same. */
function leadingValues(
  chosen: Chosen[],
  values: (family: number) => Iterable<number>,
): [number, number[][]][] {
  const found = chosen.map(({ families }) => new Map(byValue(families, values)));
  const table = [...new Set(found.flatMap((own) => [...own.keys()]))].map((value): [number, number[][]] => [
    value,
    found.map((own) => own.get(value) ?? []),
  ]);
  const weight = (lists: number[][]): number =>
    lists.reduce((total, { length }, place) => total + length / (chosen[place].families.length || 1), 0);
  return sort(
    table,
    ([, lists]) => -weight(lists),
    ([value]) => value,
  ).slice(0, MOST_ROWS);
}

function profileOf(
  field: LoadedField,
  { key, name, place, term, families }: Chosen,
  columns: Columns<"people" | "mentions">,
  complete: number,
  marks: Marks,
): OwnerProfile {
  const stays = term < 0 ? [] : staysWith(field, term, complete);
  const rowOf = ({ person, families: own, ...stay }: Stay): InventorRow => {
    const personId = field.people.terms.at(person);
    const [mention] = [...indicesOf(field.set.units, own[0])].flatMap(
      (id) => columns.mentions.at(id)[columns.people.at(id).indexOf(personId)] ?? [],
    );
    return {
      ...stay,
      personId,
      name: displayName(unpackMention(mention)),
      ...marks.count(own, "inventor", place, personId),
    };
  };
  const came = stays.filter(({ cameFrom, state }) => cameFrom ?? state === "new");
  const went = stays.filter(({ wentTo, state }) => wentTo ?? state === "quiet");
  const first = (some: Stay[], moved?: "cameFrom" | "wentTo"): InventorRow[] =>
    sort(some, (stay) => !(moved && stay[moved]))
      .slice(0, MOST_ROWS)
      .map(rowOf);
  const links = (kind: "cites" | "citedBy"): OwnerProfile["cites"] =>
    term < 0 ? [] : linkedOwners(field, term, kind, marks).slice(0, MOST_ROWS);
  const years = byValue(families, (family) => (field.years[family] ? [field.years[family]] : []));
  return {
    ...{ key, name, total: marks.count(families, "all", place) },
    years: sort(years, ([year]) => year).map(([year, some]) => ({
      year,
      ...marks.count(some, "year", place, year),
    })),
    ...{ inventors: stays.length, cameCount: came.length, wentCount: went.length },
    ...{ leading: first(stays), came: first(came, "cameFrom"), went: first(went, "wentTo") },
    ...{ cites: links("cites"), citedBy: links("citedBy") },
  };
}

function membersOf({ set }: LoadedField, families: number[]): Rows {
  const members = new RowsBuilder();
  for (const family of families) members.addRow(indicesOf(set.units, family));
  return members.rows();
}

const familiesOf = (chosen: Chosen[]): number[] => sort(new Set(chosen.flatMap(({ families }) => families)));

/** It goes by the collections that hold these owners' patents, since a later export may be about others. */
async function lastCompleteYear(
  actor: Actor,
  spec: SearchSpec,
  field: LoadedField,
  chosen: Chosen[],
): Promise<number> {
  const searched = ownersField(spec);
  const own = { ...searched, filters: { ...searched.filters, assignee: chosen.map(({ key }) => key) } };
  const set = { ...field.set, units: membersOf(field, familiesOf(chosen)) };
  const collections = await setCollections(own, await setSearch(actor, own));
  const reach = await setReach(actor, set, collections, packDate(formatDay(Date.now())) ?? 0);
  return reach ? periodsOf(reach).complete[1] : new Date().getUTCFullYear();
}

async function compare(
  actor: Actor,
  spec: SearchSpec,
  field: LoadedField,
  keys: string[],
  marks: Marks,
): Promise<OwnerComparison> {
  const chosen = choose(field, keys);
  const columns = await field.set.corpus.read("people", "mentions");
  const complete = await lastCompleteYear(actor, spec, field, chosen);
  const classes = leadingValues(chosen, (family) => indicesOf(field.classes, family)).map(([term, lists]) => {
    const label = field.classes.terms.at(term);
    return {
      label,
      counts: lists.map((families, place) => marks.count(families, "class", place, label)),
    };
  });
  const citing = chosen.map((one) =>
    chosen.map((other) => {
      const cites = (family: number): boolean =>
        indicesOf(field.cites, family).some((cited) => rowHas(field.owners, cited, other.term));
      return marks.count(one.families.filter(cites), "citing", one.place, other.place);
    }),
  );
  return {
    label: field.set.summary.label,
    owners: chosen.map((owner) => profileOf(field, owner, columns, complete, marks)),
    complete,
    classes: await withClassTitles(classes),
    citing,
    hasCitations: field.hasCitations,
    hasCurrent: field.all.hasCurrent,
  };
}

/** One owner, or several side by side, within the patents of a search. */
export async function compareOwners(
  actor: Actor,
  spec: SearchSpec,
  keys: string[],
): Promise<OwnerComparison> {
  return compare(actor, spec, await loadOwnersField(actor, spec), keys, new Marks());
}

/** A search has its own topics, as on its briefing. Without one, they are found in the owners' patents. */
async function topicsOf(
  actor: Actor,
  spec: SearchSpec,
  field: LoadedField,
  keys: string[],
  marks: Marks,
): Promise<Subjects> {
  const chosen = choose(field, keys);
  const { corpus, units } = field.set;
  const searched = ownersField(spec);
  const among = isEverything(searched) ? familiesOf(chosen) : undefined;
  const { topics, topicOf } = await setTopics(actor, searched, {
    corpus,
    units: among ? membersOf(field, among) : units,
  });
  const places = new Map(among?.map((family, place) => [family, place]));
  const topic = (family: number): number[] =>
    [topicOf[places.get(family) ?? family]].filter((found) => found >= 0);
  return leadingValues(chosen, topic).map(([place, lists]) => ({
    label: topics[place].name,
    counts: lists.map((families, owner) => marks.count(families, "topic", owner, topics[place].id)),
  }));
}

export async function ownerTopics(actor: Actor, spec: SearchSpec, keys: string[]): Promise<Subjects> {
  return topicsOf(actor, spec, await loadOwnersField(actor, spec), keys, new Marks());
}

/** The numbers of the publications behind one of those counts. */
export async function markedNumbers(
  actor: Actor,
  spec: SearchSpec,
  keys: string[],
  mark: string,
): Promise<string[]> {
  const [field, marks] = [await loadOwnersField(actor, spec), new Marks()];
  await (mark.startsWith('["topic"')
    ? topicsOf(actor, spec, field, keys, marks)
    : compare(actor, spec, field, keys, marks));
  const families = marks.families.get(mark);
  if (!families?.length)
    throw new AppError("not-found", "This count has no patents any more. Go back, and reload the page.");
  const columns = await field.set.corpus.read("numbers");
  return families.flatMap((family) =>
    Array.from(indicesOf(field.set.units, family), (id) => numberOf(columns, id)),
  );
}
