import type { AttributeColumn } from "@/lib/analysis/attributes";
import { inSlices } from "@/lib/base/pause";
import { GrowingLists, type IntLists } from "@/lib/math/int-lists";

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
  const indices = new Map<string, number>();
  const indexOf = (name: string): number => indices.get(name) ?? indices.set(name, indices.size).size - 1;
  const knownKeys = new Map<number, number>();
  const keys = new Int32Array(years.length);
  const of = new GrowingLists();
  await inSlices(years.length, (from, to) => {
    for (let place = from; place < to; place++) {
      const subclass = starts[place] < starts[place + 1] ? codes[starts[place]] : values.length;
      const pair = years[place] * (values.length + 1) + subclass;
      let key = knownKeys.get(pair);
      if (key === undefined) {
        knownKeys.set(pair, (key = knownKeys.size));
        const names = new Set(cohortNames({ subclass: values.at(subclass), year: years[place] }));
        of.add([...names].flatMap((name) => (name ? indexOf(name) : [])));
      }
      keys[place] = key;
    }
  });
  return { names: [...indices.keys()], keys, of: of.view() };
}
