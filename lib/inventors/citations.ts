import { inRanges, type Steps } from "@/lib/base/steps";
import { resolveCitations } from "@/lib/corpus/citations";
import { yearOf } from "@/lib/corpus/dates";
import { IntList } from "@/lib/math/int-list";
import type { Families } from "./families";
import { type FieldColumns, filingOf } from "./publications";

/** One family citing another of the same field, however many of their publications are involved. */
export interface Citations {
  cited: Int32Array;
  /** When the first citing publication was filed. 0 where that is unknown. */
  years: Int32Array;
  /** False where no record lists what it cites, so that having no citation says nothing. */
  known: boolean;
}

/** Resolving all the citations of a large field takes longer than ranking it, and a report shows those of few families. */
const MOST_PARTIAL_READINGS = 3;

/** A field's citations, which are resolved when they are first asked for. */
export class FieldCitations {
  private last?: { citations: Citations; isWanted?: Uint8Array };
  private readings = 0;

  constructor(
    private readonly columns: FieldColumns,
    private readonly families: Families,
  ) {}

  /** At least those of the given families, or else of all. */
  *of(wanted?: number[]): Steps<Citations> {
    const known = this.last?.isWanted;
    if (this.last && (!known || wanted?.every((family) => known[family]))) return this.last.citations;
    const isWanted =
      wanted && this.readings++ < MOST_PARTIAL_READINGS
        ? new Uint8Array(this.families.sources.length)
        : undefined;
    if (isWanted) for (const family of wanted ?? []) isWanted[family] = 1;
    const citations = yield* findCitations(this.columns, this.families, isWanted);
    this.last = { citations, isWanted };
    return citations;
  }
}

function* findCitations(
  columns: FieldColumns,
  { sources, members }: Families,
  isWanted?: Uint8Array,
): Steps<Citations> {
  const familyOf = new Int32Array(members.indices.length);
  for (let family = 0; family < sources.length; family++)
    for (let at = members.starts[family]; at < members.starts[family + 1]; at++) familyOf[at] = family;
  const isTarget = isWanted && ((place: number): boolean => isWanted[familyOf[place]] === 1);
  const { starts, indices } = (yield* resolveCitations(columns, members.indices, isTarget)).cited;

  const [cited, years] = [new IntList(), new IntList()];
  /** For each family, its latest place in `cited`. */
  const latest = new Int32Array(sources.length).fill(-1);
  let ownStart = 0;
  yield* inRanges(familyOf.length, (from, to) => {
    for (let citing = from; citing < to; citing++) {
      if (members.starts[familyOf[citing]] === citing) ownStart = cited.length;
      if (starts[citing] === starts[citing + 1]) continue;
      const year = yearOf(filingOf(columns, members.indices[citing]));
      for (let entry = starts[citing]; entry < starts[citing + 1]; entry++) {
        const target = familyOf[indices[entry]];
        if (target === familyOf[citing]) continue;
        if (latest[target] >= ownStart) {
          years.items[latest[target]] = Math.min(year, years.items[latest[target]]);
        } else {
          latest[target] = cited.length;
          cited.push(target);
          years.push(year);
        }
      }
    }
  });
  const known = members.indices.some((id) => columns.cites.count(id) > 0);
  return { cited: cited.view(), years: years.view(), known };
}

/** For each family, how many others had cited it by the end of a year. */
export function timesCited({ cited, years }: Citations, familyCount: number, until = Infinity): Int32Array {
  const counts = new Int32Array(familyCount);
  for (let at = 0; at < cited.length; at++) {
    if (years[at] <= until && cited[at] < familyCount) counts[cited[at]]++;
  }
  return counts;
}
