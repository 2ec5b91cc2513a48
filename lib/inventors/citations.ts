import { inRanges, type Steps } from "@/lib/base/steps";
import { IntList } from "@/lib/math/int-list";
import { PrintOwners } from "@/lib/patent/print-owners";
import { type Families, FAMILIES_A_STEP } from "./families";
import type { Publications } from "./publications";

/** One family citing another of the same field, however many of their publications are involved. */
export interface Citations {
  cited: Int32Array;
  /** When the first citing publication was filed. 0 where that is unknown. */
  years: Int32Array;
  /** False where no record lists what it cites, so that having no citation says nothing. */
  known: boolean;
}

export function* findCitations(publications: Publications, { sources, members }: Families): Steps<Citations> {
  const { prints, cites, filed, yearOfDate } = publications;
  const eachMember = (visit: (row: number, family: number) => void): Steps<void> =>
    inRanges(sources.length, FAMILIES_A_STEP, (start, end) => {
      for (let family = start; family < end; family++)
        for (let at = members.starts[family]; at < members.starts[family + 1]; at++)
          visit(members.codes[at], family);
    });
  const owners = new PrintOwners(members.codes.length);
  yield* eachMember((row, family) => owners.set(prints[2 * row], prints[2 * row + 1], family));

  const [cited, years] = [new IntList(), new IntList()];
  /** For each family, its latest place in `cited`. */
  const latest = new Int32Array(sources.length).fill(-1);
  let [known, citing, ownStart] = [false, -1, 0];
  yield* eachMember((row, family) => {
    if (family !== citing) ownStart = cited.length;
    citing = family;
    const year = yearOfDate[filed[row]];
    for (let at = cites.starts[row]; at < cites.starts[row + 1]; at += 2) {
      known = true;
      const target = owners.get(cites.codes[at], cites.codes[at + 1]);
      if (target < 0 || target === family) continue;
      if (latest[target] >= ownStart) {
        years.items[latest[target]] = Math.min(year, years.items[latest[target]]);
      } else {
        latest[target] = cited.length;
        cited.push(target);
        years.push(year);
      }
    }
  });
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
