import { inRanges, type Steps } from "@/lib/base/steps";
import type { Columns } from "@/lib/corpus/columns";
import { ORDER_COLUMNS } from "@/lib/corpus/number-order";
import { termCounts, Terms } from "@/lib/corpus/terms";
import { textSource } from "@/lib/corpus/text-source";
import { indicesOf, rowCount, type Rows, singleRows, type SparseRows } from "@/lib/math/sparse-rows";

export const TOPIC_COLUMNS = [
  ...ORDER_COLUMNS,
  "family",
  "summary",
  "textLength",
  "words",
  "classes",
  "people",
  "assigneeKeys",
] as const;
export type TopicColumns = Columns<(typeof TOPIC_COLUMNS)[number]>;

/** What some families say of their subjects. Stems are in lower case and classes are not, so one table numbers both. */
export interface Evidence {
  terms: Terms;
  /** For each family, the publication that its words are from. */
  sources: Int32Array;
  words: SparseRows;
  classes: SparseRows;
}

export function* readEvidence(columns: TopicColumns, members: Rows, terms = new Terms()): Steps<Evidence> {
  const sources = new Int32Array(rowCount(members));
  yield* inRanges(sources.length, (from, to) => {
    for (let family = from; family < to; family++) {
      const own = indicesOf(members, family);
      sources[family] = own.length === 1 ? own[0] : (textSource(columns, own) ?? own[0]);
    }
  });
  const words = yield* termCounts(terms.reader(columns.words), singleRows(sources));
  const classes = yield* termCounts(terms.reader(columns.classes), members);
  classes.values.fill(1);
  return { terms, sources, words, classes };
}

export function isClassTerm(term: string): boolean {
  return /^[A-Z]/.test(term);
}
