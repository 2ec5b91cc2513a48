import { bisectRight } from "d3-array";
import { inRanges, type Steps } from "@/lib/base/steps";
import { GrowingLists } from "@/lib/math/int-lists";
import { type Citations, findCitations } from "./citations";
import { type Families, FAMILIES_A_STEP, findFamilies, firstFamilies, type YearRange } from "./families";
import { buildNetwork, firstPatents, type InventorNetwork } from "./network";
import { FLAG, hasFlag, mentionCount, type Publications } from "./publications";

/** The patents that a ranking is over, one per family. */
export interface Field {
  /** Of every year. */
  publications: Publications;
  families: Families;
  /** Its patents are `families`, and its inventors are `people`. */
  network: InventorNetwork;
  people: string[];
  citations: Citations;
  /** The year after which nothing was looked at. */
  until?: number;
}

export function* buildField(publications: Publications, range: YearRange = {}): Steps<Field> {
  const { mentions, spellingPeople, personIds } = publications;
  const families = yield* findFamilies(publications, range);
  const { sources } = families;
  const teams = new GrowingLists();
  yield* inRanges(sources.length, FAMILIES_A_STEP, (start, end) => {
    for (let family = start; family < end; family++) {
      for (let at = mentions.starts[sources[family]]; at < mentions.starts[sources[family] + 1]; at++)
        teams.push(spellingPeople[mentions.codes[at]]);
      teams.endList();
    }
  });
  const { network, people } = buildNetwork(teams.view(), personIds.length, (family) =>
    hasFlag(publications, sources[family], FLAG.unordered),
  );
  yield;
  return {
    publications,
    families,
    network,
    people: Array.from(people, (person) => personIds[person]),
    citations: yield* findCitations(publications, families),
    until: range.until,
  };
}

/** The field as it stood at the end of an earlier year. Its inventors keep their numbers. */
export function fieldAtYear(field: Field, year: number): Field {
  const patentCount = bisectRight(field.families.years, year);
  const earlier = firstPatents(field.network, patentCount);
  const inventorCount = earlier.inventors.reduce((count, inventor) => Math.max(count, inventor + 1), 0);
  return {
    ...field,
    families: firstFamilies(field.families, patentCount),
    network: { ...earlier, inventorCount },
    people: field.people.slice(0, inventorCount),
    until: year,
  };
}

/** The date of a family's first filing. */
export function dateOfFamily({ publications, families }: Field, family: number): string | undefined {
  return publications.dates[families.dates[family]] || undefined;
}

/** False where the source loses the order of a family's inventors, and it has several. */
export function isOrdered({ publications, families }: Field, family: number): boolean {
  const source = families.sources[family];
  return !hasFlag(publications, source, FLAG.unordered) || mentionCount(publications, source) <= 1;
}
