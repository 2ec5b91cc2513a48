import type { Corrections } from "@/lib/patent/people/corrections";
import type { BaseListing, Listing } from "./listing";
import { idOfName } from "./name-table";

/** The inventions that a base has under these family ids, and the ids of their publications. */
export function listedFamilies(
  { publications }: Listing,
  families: ReadonlySet<number>,
): { inventions: Int32Array; ids: number[] } {
  const inventions = new Set<number>();
  const ids: number[] = [];
  for (let publication = 0; publication < publications.ids.length; publication++) {
    if (!families.has(publications.families[publication])) continue;
    inventions.add(publications.inventions[publication]);
    ids.push(publications.ids[publication]);
  }
  return { inventions: Int32Array.from(inventions), ids };
}

/** The ids of a base's patents whose inventors the corrections may change. */
export function correctablePatents(base: BaseListing, { merged, moved }: Corrections): number[] {
  const people = new Set([...merged.keys()].map((person) => idOfName(base.names.inventors, person)));
  const { starts, indices } = base.rows.inventors;
  const families = new Set<number>();
  base.leads.forEach((lead, invention) => {
    for (let entry = starts[invention]; entry < starts[invention + 1]; entry++) {
      if (people.has(indices[entry])) families.add(base.publications.families[lead]);
    }
  });
  return [...moved.keys(), ...listedFamilies(base, families).ids];
}
