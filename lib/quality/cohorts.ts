import type { AttributeColumn } from "@/lib/analysis/attributes";
import { inSlices } from "@/lib/base/steps";
import { GrowingLists, type IntLists } from "@/lib/math/int-lists";
import { Numbering } from "@/lib/math/numbering";

/** What places a patent in its cohorts. */
export interface CohortKey {
  subclass?: string;
  year?: number;
}

/** Fewer known values than this say little, so the cohort is widened. */
export const MIN_COHORT_SIZE = 20;

const PERIOD = 5;

function period(year: number): string {
  const start = year - (year % PERIOD);
  return `${start}–${start + PERIOD - 1}`;
}

/**
 * A patent's cohorts, from the narrowest to the widest, with a gap where it lacks what one needs.
 * Class is given up before time, because citations pile up with age.
 */
export function cohortNames({ subclass, year }: CohortKey): (string | undefined)[] {
  return [
    subclass && year ? `${subclass}, ${year}` : undefined,
    subclass && year ? `${subclass}, ${period(year)}` : undefined,
    subclass && year ? `${subclass.slice(0, 3)}, ${period(year)}` : undefined,
    year ? `All classes, ${year}` : undefined,
    year ? `All classes, ${period(year)}` : undefined,
    subclass && `${subclass}, all years`,
    "All patents",
  ];
}

export interface Cohorts {
  names: string[];
  /** For each patent, its key. Patents of one first subclass and year share it. */
  keys: Int32Array;
  /** For each key, the indices in `names` of its cohorts, the narrowest first. */
  of: IntLists;
}

/** `years` has 0 for a patent without one. */
export async function assignCohorts(subclasses: AttributeColumn, years: Int32Array): Promise<Cohorts> {
  const { starts, codes, values } = subclasses;
  const names = new Numbering<string>();
  const pairs = new Numbering<number>();
  const keys = new Int32Array(years.length);
  const of = new GrowingLists();
  await inSlices(years.length, (from, to) => {
    for (let place = from; place < to; place++) {
      const subclass = starts[place] < starts[place + 1] ? codes[starts[place]] : values.length;
      const known = pairs.values.length;
      keys[place] = pairs.add(years[place] * (values.length + 1) + subclass);
      if (keys[place] < known) continue;
      const own = new Set(cohortNames({ subclass: values.at(subclass), year: years[place] }));
      of.add([...own].flatMap((name) => (name ? names.add(name) : [])));
    }
  });
  return { names: names.values, keys, of: of.view() };
}
