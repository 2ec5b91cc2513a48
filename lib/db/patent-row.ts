import type { Field, MergeHistory, PublicRecord } from "@/lib/patent/merge-records";
import { patentRecord, type StoredPatent } from "@/lib/patent/record";
import type { Patent } from "./generated/client";

/** What importing remembers about a record. It is stored with the record, and never shown. */
export interface RecordNotes extends MergeHistory {
  knownAs?: string[];
  /** Fields of a library record that only a team's own file vouches for. */
  privateFields?: Field[];
  /** Family keys from sources whose own value for the field was not kept. */
  otherKeys?: string[];
}

export interface StoredFields {
  record: PublicRecord;
  claimCount?: number;
  notes: RecordNotes;
}

/** The `fields` of a patent that no collection holds any more. */
export const REMOVED = "";
/** The `family` of such a patent. */
export const NO_FAMILY = 0;

export function packFields({ record, claimCount, notes }: StoredFields): string {
  const packed: Record<string, unknown> = { claimCount };
  for (const [field, value] of Object.entries(record)) {
    if (!(Array.isArray(value) && value.length === 0) && !APART.has(field)) packed[field] = value;
  }
  if (Object.values(notes).some(Boolean)) packed.notes = notes;
  return JSON.stringify(packed);
}

const APART = new Set(["number", "claims", "description", "extra"]);

type Packed = Partial<PublicRecord & Omit<StoredFields, "record">>;

/** A plain loop: taking the rest of an object and spreading it costs more than parsing it did. */
function unpackRecord(number: string, packed: Packed): PublicRecord {
  const record = patentRecord({ number }) as PublicRecord & Record<string, unknown>;
  for (const field in packed) {
    if (field !== "claimCount" && field !== "notes") record[field] = packed[field as keyof Packed];
  }
  return record;
}

export function unpackFields({ number, fields }: Pick<Patent, "number" | "fields">): StoredFields {
  const packed: Packed = JSON.parse(fields);
  return { record: unpackRecord(number, packed), claimCount: packed.claimCount, notes: packed.notes ?? {} };
}

export function packPeople(personIds: string[]): string {
  return personIds.join(" ");
}

export function unpackPeople(people: string): string[] {
  return people ? people.split(" ") : [];
}

export const PATENT_COLUMNS = ["id", "number", "family", "firmFamily", "people", "fields"] as const;
export type PatentRow = Pick<Patent, (typeof PATENT_COLUMNS)[number]>;

export function storedPatent(row: PatentRow): StoredPatent {
  const { record, claimCount } = unpackFields(row);
  const people = unpackPeople(row.people);
  const patent = record as StoredPatent;
  for (let position = 0; position < patent.inventors.length; position++) {
    patent.inventors[position].personId = people[position];
  }
  patent.id = row.id;
  patent.family = row.family;
  patent.familyIsProbable = row.family !== row.firmFamily;
  patent.claimCount = claimCount;
  return patent;
}
