/** What the corpus holds of each patent. After a change here, raise `STORED_FORMATS.corpus`. */
import { memoize } from "@/lib/base/memoize";
import { assigneeKey } from "@/lib/patent/assignee";
import { citationKey, keysCitedAs } from "@/lib/patent/citation-keys";
import { classAncestors, mainClasses, SUBCLASS_LENGTH, subclassOf } from "@/lib/patent/class-code";
import { priorityKeys } from "@/lib/patent/families/priority-keys";
import { inventorApplicants } from "@/lib/patent/inventor-applicants";
import { statusGroup } from "@/lib/patent/legal-status";
import { numberCountry } from "@/lib/patent/number";
import type { InventorMention, StoredPatent } from "@/lib/patent/record";
import { dateOf } from "@/lib/query/record-fields";
import { contentWords } from "@/lib/text/content-words";
import type { NumberColumn, TextColumn } from "./column";
import { packDate } from "./dates";

/** Words are taken from the title and the abstract, else the claims or the description, up to this length. */
export const MAX_TEXT = 3000;

/** What can change while a patent's record stays the same. */
export interface PatentLinks {
  id: number;
  revision?: number;
  family: number;
  people: string[];
}

/** How the columns of one group are read from their source. */
export interface ColumnGroup<Source> {
  numbers: Record<string, (source: Source) => number | undefined>;
  texts: Record<string, (source: Source) => string[]>;
}

const present = (value?: string): string[] => (value ? [value] : []);
const numbersOf = ({ number, otherNumbers }: StoredPatent): string[] => [number, ...otherNumbers];

function textOf({ title = "", abstract, claims, description }: StoredPatent): string {
  return `${title} ${abstract ?? claims ?? description ?? ""}`.trim().slice(0, MAX_TEXT);
}

function listedFamilySize(patent: StoredPatent): number | undefined {
  const { familyMembers } = patent;
  return familyMembers.length > 0 ? new Set([...numbersOf(patent), ...familyMembers]).size : undefined;
}

function classesWithLevels(...lists: string[][]): string[] {
  const levels = new Set<string>();
  for (const codes of lists) for (const code of codes) for (const level of levelsOf(code)) levels.add(level);
  return [...levels];
}

const levelsOf = memoize((code) => classAncestors(code).filter(({ length }) => length >= SUBCLASS_LENGTH));

export const LINK_COLUMNS = {
  numbers: {
    revision: ({ revision }) => revision,
    /** Opaque: use it to group, and never to order. */
    family: ({ family }) => family,
  },
  texts: {
    /** The inventors' person ids, in the record's order. */
    people: ({ people }) => people,
  },
} satisfies ColumnGroup<PatentLinks>;

export const RECORD_COLUMNS = {
  numbers: {
    /** The first characters of the number, for `inNumberOrder`. */
    numberPrefix: ({ number }) => parseInt(number.slice(0, 10).padEnd(10, "0"), 36) || 0,
    published: (patent) => packDate(dateOf(patent, "published")),
    filed: (patent) => packDate(patent.filingDate),
    priority: (patent) => packDate(patent.priorityDate),
    granted: (patent) => packDate(patent.grantDate),
    expires: (patent) => packDate(patent.expiryDate),
    /** The source's own count. */
    citedBy: (patent) => patent.citedByCount,
    nonPatentCitations: (patent) => patent.nonPatentCitations,
    claimCount: (patent) => patent.claimCount,
    familySize: (patent) => patent.familySize ?? listedFamilySize(patent),
    /** The publications of its family that it gives by number, itself included. */
    listedMembers: (patent) => listedFamilySize(patent) ?? numbersOf(patent).length,
    inventorsUnordered: (patent) => Number(patent.inventorsUnordered ?? false),
    textLength: (patent) => textOf(patent).length,
    /** How many of `words`, at their beginning, are the title's. */
    titleWords: ({ title = "" }) => contentWords(title.slice(0, MAX_TEXT)).length,
    /** 2 with an abstract, else 1 with a title, else 0. */
    summary: ({ title, abstract }) => (abstract ? 2 : title ? 1 : 0),
  },
  texts: {
    /** Its own number, then its other numbers. */
    numbers: numbersOf,
    priorities: priorityKeys,
    citedAs: (patent) => keysCitedAs(numbersOf(patent)),
    cites: (patent) => patent.cites.map(citationKey),
    /** Beside `people`. Read them with `unpackMention`. */
    mentions: (patent) => patent.inventors.map(packMention),
    /** As they are written. */
    assignees: (patent) => patent.assignees,
    assigneeKeys: (patent) => patent.assignees.map(assigneeKey),
    currentOwners: (patent) => patent.currentOwners ?? [],
    /** Those of both lists who are among the inventors. Count owners with `openOwners`. */
    inventorApplicants,
    /** Every IPC and CPC code, and the levels above it up to the subclass. */
    classes: ({ ipc, cpc }) => classesWithLevels(ipc, cpc),
    /** One for each of the main classes. */
    subclasses: (patent) =>
      mainClasses(patent)
        .filter((code) => code.length >= SUBCLASS_LENGTH)
        .map(subclassOf),
    mainGroups: (patent) =>
      mainClasses(patent)
        .filter((code) => code.length > SUBCLASS_LENGTH)
        .map((code) => code.split("/", 1)[0]),
    country: (patent) => present(numberCountry(patent.number)),
    /** Its own, and those of the family members that it lists. */
    offices: (patent) => [
      ...new Set(
        [...numbersOf(patent), ...patent.familyMembers].flatMap((number) => present(numberCountry(number))),
      ),
    ],
    status: (patent) => [statusGroup(patent.legalStatus)].filter((group) => group !== "unknown"),
    /** Stems, in the order of the text. */
    words: (patent) => contentWords(textOf(patent)),
  },
} satisfies ColumnGroup<StoredPatent>;

type Groups = typeof LINK_COLUMNS | typeof RECORD_COLUMNS;
type NamesOf<Group, Kind extends keyof Groups> = Group extends Groups ? keyof Group[Kind] : never;
export type NumberColumnName = NamesOf<Groups, "numbers">;
export type TextColumnName = NamesOf<Groups, "texts">;
export type ColumnName = NumberColumnName | TextColumnName;

/** Some columns of the corpus. */
export type Columns<Name extends ColumnName = ColumnName> = Pick<
  Record<NumberColumnName, NumberColumn> & Record<TextColumnName, TextColumn>,
  Name
>;

export function holdsNumbers(name: ColumnName): name is NumberColumnName {
  return name in LINK_COLUMNS.numbers || name in RECORD_COLUMNS.numbers;
}

/** Most have a name alone, which then stands as it is. */
function packMention({ name, id, nameOrder }: InventorMention): string {
  return id || nameOrder || name.startsWith("[") ? JSON.stringify([name, id, nameOrder]) : name;
}

export function unpackMention(packed: string): InventorMention {
  const [name, id, nameOrder] = packed.startsWith("[") ? JSON.parse(packed) : [packed];
  return { name, id: id ?? undefined, nameOrder: nameOrder ?? undefined };
}
