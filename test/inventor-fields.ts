import { atOnce } from "@/lib/base/steps";
import type { YearRange } from "@/lib/inventors/families";
import { buildField } from "@/lib/inventors/field";
import { type Publications, PublicationsBuilder } from "@/lib/inventors/publications";
import { patentRecord, type StoredPatent } from "@/lib/patent/record";

type Described = Omit<Partial<StoredPatent>, "inventors"> & {
  inventors: string[];
  date?: string;
  published?: string;
  selected?: boolean;
};

/** Publications from lists of person ids, each its own family unless it says otherwise. */
export function publicationsOf(sketches: (string[] | Described)[]): Publications {
  const publications = new PublicationsBuilder();
  sketches.forEach((sketch, index) => {
    const described: Described = Array.isArray(sketch) ? { inventors: sketch } : sketch;
    const { inventors, date, published, selected = true, ...fields } = described;
    const patent = {
      ...patentRecord({ number: `ZZ${1_000_001 + index}A1`, filingDate: date, publicationDate: published }),
      id: index + 1,
      family: index + 1,
      familyIsProbable: false,
      inventors: inventors.map((personId) => ({ personId, name: personId })),
      ...fields,
    };
    publications.add(patent, selected);
  });
  return publications.view();
}

export const fieldOf = (sketches: (string[] | Described)[], range?: YearRange) =>
  atOnce(buildField(publicationsOf(sketches), range));
