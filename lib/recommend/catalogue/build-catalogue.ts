import { range } from "d3-array";
import { atOnce, type Steps } from "@/lib/base/steps";
import { CITATION_COLUMNS, resolveCitations } from "@/lib/corpus/citations";
import type { TextColumn } from "@/lib/corpus/column";
import type { Columns } from "@/lib/corpus/columns";
import { columnsOf } from "@/lib/corpus/columns-of";
import { type FamilyGroups, groupByFamily } from "@/lib/corpus/families";
import { inNumberOrder, ORDER_COLUMNS } from "@/lib/corpus/number-order";
import { type TermReader, Terms } from "@/lib/corpus/terms";
import { buildDistinctRows, rowCount, type Rows, singleRows, transposing } from "@/lib/math/sparse-rows";
import type { StoredPatent } from "@/lib/patent/record";
import type { Catalogue, TraitRows, Traits } from "./catalogue";
import { type CatalogueWeights, openCatalogue } from "./open-catalogue";
import { weighTraits } from "./weigh-traits";

export const CATALOGUE_COLUMNS = [
  ...ORDER_COLUMNS,
  ...CITATION_COLUMNS,
  "family",
  "textLength",
  "words",
  "classes",
  "subclasses",
  "people",
] as const;

const MAX_TRAITS = 200;
/** A large catalogue keeps fewer words of each invention, so that it holds about this many in all. */
const WORD_BUDGET = 5_000_000;
const WORDS_KEPT = { least: 16, most: 80 };

function weighColumn(column: TextColumn, groups: Rows, limit: number, terms = new Terms()): Steps<TraitRows> {
  return weighTraits(terms, terms.reader(column), groups, limit);
}

function* withPostings(weighing: Steps<TraitRows>): Steps<Traits> {
  const { size, rows } = yield* weighing;
  return { size, rows, postings: yield* transposing(rows, size) };
}

/** For each family, the others that one of its publications cites. */
function citedFamilies({ starts, indices }: Rows, { familyOf, places }: FamilyGroups): Steps<Rows> {
  return buildDistinctRows(rowCount(places), rowCount(places), (family, add) => {
    for (let member = places.starts[family]; member < places.starts[family + 1]; member++) {
      const citing = places.indices[member];
      for (let entry = starts[citing]; entry < starts[citing + 1]; entry++)
        if (familyOf[indices[entry]] !== family) add(familyOf[indices[entry]]);
    }
  });
}

export function* weighCatalogue(
  columns: Columns<(typeof CATALOGUE_COLUMNS)[number]>,
  visible: Int32Array,
): Steps<CatalogueWeights> {
  const ids = yield* inNumberOrder(columns, visible);
  const families = yield* groupByFamily(columns, ids);
  const { familyOf, places, members } = families;

  // Of equally long texts the last leads, which is mostly the grant.
  const lengths = columns.textLength.of(ids);
  const leads = places.starts.subarray(0, -1).map((start) => places.indices[start]);
  familyOf.forEach((family, publication) => {
    if (lengths[publication] >= lengths[leads[family]]) leads[family] = publication;
  });
  const wordLimit = Math.max(
    WORDS_KEPT.least,
    Math.min(WORDS_KEPT.most, Math.floor(WORD_BUDGET / leads.length)),
  );

  const { cited, references, named } = yield* resolveCitations(columns, ids);
  const readReferences: TermReader = (publication, into) => {
    for (let entry = references.starts[publication]; entry < references.starts[publication + 1]; entry++)
      into.push(references.indices[entry]);
  };
  const citing = yield* citedFamilies(cited, families);
  const cites = { ...citing, values: new Float32Array(citing.indices.length).fill(1) };
  const [words, classes] = [new Terms(), new Terms()];
  return {
    ids,
    inventions: familyOf,
    leads,
    named,
    cites,
    citers: yield* transposing(cites, leads.length),
    words: yield* withPostings(
      weighColumn(columns.words, singleRows(leads.map((lead) => ids[lead])), wordLimit, words),
    ),
    classes: yield* withPostings(weighColumn(columns.classes, members, MAX_TRAITS, classes)),
    subclasses: yield* weighColumn(columns.subclasses, members, MAX_TRAITS),
    inventors: yield* withPostings(weighColumn(columns.people, members, MAX_TRAITS)),
    references: yield* withPostings(weighTraits(references.terms, readReferences, places, MAX_TRAITS)),
    wordIds: words.ids.pack(),
    citationKeys: references.terms.ids.pack(),
    classCodes: range(classes.length)
      .map((code) => classes.at(code))
      .join(" "),
  };
}

/** The catalogue of patents that are in hand. */
export function buildCatalogue(patents: readonly StoredPatent[]): Catalogue {
  const columns = columnsOf(patents);
  const weights = atOnce(
    weighCatalogue(
      columns,
      Int32Array.from(patents, ({ id }) => id),
    ),
  );
  return atOnce(openCatalogue(weights, columns.numbers));
}
