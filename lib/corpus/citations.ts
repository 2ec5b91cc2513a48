import type { Steps } from "@/lib/base/steps";
import { buildDistinctRows, buildRows, type Rows, singleRows, transposing } from "@/lib/math/sparse-rows";
import type { Columns } from "./columns";
import { type TermRows, termRows } from "./terms";

export const CITATION_COLUMNS = ["cites", "citedAs"] as const;

/** The citations of some patents. Each patent is given by its place among them. */
export interface ResolvedCitations {
  /** For each patent, the others among them that it cites. */
  cited: Rows;
  /** For each patent, the keys of everything that it cites. */
  references: TermRows;
  /** For each of those terms, and for every other key that means one of the patents, whom it means. */
  named: Rows;
}

/** With `isTarget`, only the citations of the patents at those places are kept, which is quick if they are few. */
export function* resolveCitations(
  { cites, citedAs }: Columns<(typeof CITATION_COLUMNS)[number]>,
  ids: Int32Array,
  isTarget?: (place: number) => boolean,
): Steps<ResolvedCitations> {
  const patents = singleRows(ids);
  const targets =
    isTarget && (yield* buildRows(ids.length, (place, row) => isTarget(place) && row.push(ids[place])));
  const keys = yield* termRows(citedAs, targets ?? patents);
  keys.terms.isClosed = targets !== undefined;
  const references = yield* termRows(cites, patents, keys.terms);
  const named = yield* transposing(keys, keys.terms.length);
  const cited = yield* buildDistinctRows(ids.length, ids.length, (citing, add) => {
    for (let entry = references.starts[citing]; entry < references.starts[citing + 1]; entry++) {
      const key = references.indices[entry];
      for (let at = named.starts[key]; at < named.starts[key + 1]; at++)
        if (named.indices[at] !== citing) add(named.indices[at]);
    }
  });
  return { cited, references, named };
}
