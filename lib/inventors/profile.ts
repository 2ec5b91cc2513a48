import { greatest, group, max, sum } from "d3-array";
import type { Steps } from "@/lib/base/steps";
import { unpackMention } from "@/lib/corpus/columns";
import { textSource } from "@/lib/corpus/text-source";
import { assigneeName } from "@/lib/patent/assignee";
import { displayName } from "@/lib/patent/person-name";
import { timesCited } from "./citations";
import { membersOf } from "./families";
import { type InventorField, isOrdered } from "./field";
import { patentsOf } from "./network";

export interface Person {
  personId: string;
  name: string;
}

/** As much of an inventor as their topics need. */
export interface Author extends Person {
  /** The source's own identifier, where it gave one. */
  id?: string;
  /** A publication for each family that has text. */
  textIds: number[];
}

/** What a field's records say of one inventor. */
export interface InventorProfile extends Author {
  families: number;
  /** Families that name them first, among the `ordered` ones whose order is known. */
  first: number;
  ordered: number;
  /** Absent where the records say nothing of citations. */
  citations?: number;
  latestAssignee?: string;
  /** The year of each dated family, oldest first. */
  years: number[];
}

/** Takes each person's commonest spelling. */
function nameOf(
  { publications: { columns }, families, people }: InventorField,
  inventor: number,
  patents: number[],
): Person & { id?: string } {
  const personId = people.at(inventor);
  const mentions = patents.map((patent) => {
    const source = families.sources[patent];
    // While an import runs, a record's names can be newer than its people.
    return unpackMention(columns.mentions.at(source)[columns.people.at(source).indexOf(personId)] ?? "");
  });
  const [mention] = greatest(group(mentions, ({ name }) => name).values(), (same) => same.length) ?? mentions;
  return { personId, name: displayName(mention), id: mentions.find(({ id }) => id)?.id };
}

/** Describes each of some inventors from their patents, one to a step. */
function* describeEach<Description>(
  { filings }: InventorField,
  inventors: readonly number[],
  describe: (inventor: number, patents: number[]) => Description,
): Steps<Description[]> {
  const descriptions: Description[] = [];
  for (const [place, patents] of patentsOf(filings, inventors).entries()) {
    yield;
    descriptions.push(describe(inventors[place], patents));
  }
  return descriptions;
}

export function namesOf(field: InventorField, inventors: readonly number[]): Steps<Person[]> {
  return describeEach(field, inventors, (inventor, patents) => nameOf(field, inventor, patents));
}

function authorOf(field: InventorField, inventor: number, patents: number[]): Author {
  const { publications, families } = field;
  const textIds = patents.flatMap(
    (patent) => textSource(publications.columns, membersOf(families, patent)) ?? [],
  );
  return { ...nameOf(field, inventor, patents), textIds };
}

export function authorsOf(field: InventorField, inventors: readonly number[]): Steps<Author[]> {
  return describeEach(field, inventors, (inventor, patents) => authorOf(field, inventor, patents));
}

export function assigneesOf({ publications, families }: InventorField, patent: number): string[] {
  for (const id of [families.sources[patent], ...membersOf(families, patent)]) {
    const names = publications.columns.assignees.at(id);
    if (names.length > 0) return names.map(assigneeName);
  }
  return [];
}

/** A source's count is of today, so a field that ends in an earlier year uses only its own citations. */
export function* citationCounts(
  field: InventorField,
  patents: number[],
): Steps<(patent: number) => number | undefined> {
  const { publications, families, until } = field;
  const citations = yield* field.citations.of(patents);
  const within = timesCited(citations, families.sources.length);
  return (patent) => {
    const stated = until ? [] : publications.columns.citedBy.of(membersOf(families, patent));
    return max([citations.known ? within[patent] : NaN, ...stated]);
  };
}

export function* profilesOf(field: InventorField, inventors: readonly number[]): Steps<InventorProfile[]> {
  const { filings, families } = field;
  const citationsOf = yield* citationCounts(field, patentsOf(filings, inventors).flat());
  return yield* describeEach(field, inventors, (inventor, patents) => {
    const ordered = patents.filter((patent) => isOrdered(field, patent));
    const citations = patents.flatMap((patent) => citationsOf(patent) ?? []);
    const assigned = patents.findLast((patent) => assigneesOf(field, patent).length > 0);
    return {
      ...authorOf(field, inventor, patents),
      families: patents.length,
      first: ordered.filter((patent) => filings.inventors[filings.starts[patent]] === inventor).length,
      ordered: ordered.length,
      citations: citations.length > 0 ? sum(citations) : undefined,
      latestAssignee: assigned === undefined ? undefined : assigneesOf(field, assigned)[0],
      years: patents.map((patent) => families.years[patent]).filter((year) => year > 0),
    };
  });
}
