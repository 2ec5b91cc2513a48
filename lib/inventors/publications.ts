import type { Steps } from "@/lib/base/steps";
import { CITATION_COLUMNS } from "@/lib/corpus/citations";
import type { Columns } from "@/lib/corpus/columns";
import { inNumberOrder, ORDER_COLUMNS } from "@/lib/corpus/number-order";
import { filterIds } from "@/lib/math/int-list";

export const FIELD_COLUMNS = [
  ...ORDER_COLUMNS,
  ...CITATION_COLUMNS,
  "family",
  "filed",
  "published",
  "priorities",
  "people",
  "mentions",
  "inventorsUnordered",
  "citedBy",
  "summary",
] as const;
export interface FieldColumns extends Columns<(typeof FIELD_COLUMNS)[number]> {
  /** The names of each patent's owners. */
  assignees: { at(id: number): string[] };
  /** Those of them that are organisations. */
  employers: { at(id: number): string[] };
}

/** The publications that a search selects, and the rest of their families. */
export interface Publications {
  columns: FieldColumns;
  /** In the order of their numbers. */
  ids: Int32Array;
  /** By id. */
  isSelected: Uint8Array;
}

function marked(values: ArrayLike<number>): Uint8Array {
  let highest = 0;
  for (let place = 0; place < values.length; place++) highest = Math.max(highest, values[place]);
  const marks = new Uint8Array(highest + 1);
  for (let place = 0; place < values.length; place++) marks[values[place]] = 1;
  return marks;
}

/** Those of `all` that are in a family with one of the selected. */
export function withRelatives(
  { family }: Columns<"family">,
  selected: Int32Array,
  all: Int32Array,
): Int32Array {
  const isWanted = marked(family.of(selected));
  return filterIds(all, (id) => isWanted[family.at(id)] === 1);
}

export function* publicationsFrom(
  columns: FieldColumns,
  ids: Int32Array,
  selected: Int32Array,
): Steps<Publications> {
  return { columns, ids: yield* inNumberOrder(columns, ids), isSelected: marked(selected) };
}

/** The date of filing, else of publication, else 0. */
export function filingOf({ filed, published }: FieldColumns, id: number): number {
  return filed.at(id) || published.at(id) || 0;
}
