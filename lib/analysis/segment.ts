import type { StoredPatent } from "@/lib/patent/record";

/** Turns some patents into columns, a row for each. Columns are plain data, so that they can be stored. */
export interface SegmentWriter<Columns> {
  add(patent: StoredPatent): void;
  finish(): Columns;
}

/** What one kind of analysis needs of each patent. */
export interface SegmentKind<Columns> {
  name: string;
  /** Raise it when a patent would get other columns than before: those that are stored are then made again. */
  format: number;
  writer(): SegmentWriter<Columns>;
}

export interface Segment<Columns> {
  /** The patent of each row. */
  ids: Int32Array;
  columns: Columns;
}

/** An object with a value for each name of another. */
export function byName<Name extends string, Value>(
  names: Record<Name, unknown>,
  valueOf: (name: Name) => Value,
): Record<Name, Value> {
  const entries = (Object.keys(names) as Name[]).map((name) => [name, valueOf(name)]);
  return Object.fromEntries(entries);
}
