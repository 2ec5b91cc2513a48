import { db } from "@/lib/db/client";
import { addLongText, readPatents } from "@/lib/db/patents";
import { correctedPerson, type Corrections } from "@/lib/patent/people/corrections";
import { type CatalogueEntry, catalogueEntry } from "@/lib/recommend/catalogue/catalogue-entry";

export interface CorrectedEntry extends CatalogueEntry {
  /** The team's merges and splits changed its people. */
  isCorrected: boolean;
}

/** A batch at a time, in the order of `ids`. It does not ask who may see them. */
export async function* readEntries(
  ids: readonly number[] | Int32Array,
  corrections: Corrections,
): AsyncGenerator<CorrectedEntry[]> {
  for await (const patents of readPatents(ids)) {
    await addLongText(db(), new Map(patents.filter(({ abstract }) => !abstract).map((one) => [one.id, one])));
    yield patents.map((patent) => {
      const entry = catalogueEntry(patent);
      const resolved = entry.people;
      entry.people = resolved.map((person) => correctedPerson(corrections, patent.id, person));
      return Object.assign(entry, {
        isCorrected: entry.people.some((person, place) => person !== resolved[place]),
      });
    });
  }
}
