import { pushTo } from "@/lib/base/push-to";
import { numberBase } from "../number";
import { authorityOf, keepsNumberAtGrant, ownMemberKeys } from "./family-keys";
import { Unions } from "./unions";

/** A publication as one owner sees it. */
export interface Relative {
  /** The library's id where the library has the publication, so that a team's families keep the library's numbers. */
  id: number;
  inLibrary: boolean;
  number: string;
  date?: string;
  /** Its `probableKey`. */
  guess?: string;
}

export interface Membership {
  family: number;
  /** The family as it would be without the links that are only probable. */
  firmFamily: number;
}

/** Publications that their sources tie together. */
interface FirmFamily {
  number: number;
  inLibrary: boolean;
  /** The date and number of its first publication. */
  first: string;
  /** Those who have said which family it is. */
  authorities: Set<string>;
  guesses: string[];
  /** The earlier family that a guess has joined it to. */
  joined?: FirmFamily;
}

const byFirst = (one: FirmFamily, other: FirmFamily): number => (one.first < other.first ? -1 : 1);
const mainOf = (family: FirmFamily): FirmFamily => (family.joined ? mainOf(family.joined) : family);

/** Groups publications into families. The result does not depend on the order in which they are added. */
export class FamilyGraph {
  private readonly relatives: { relative: Relative; authorities: string[] }[] = [];
  /** A publication that has each key. The keys themselves are not kept, since a row may list thousands. */
  private readonly holders = new Map<string, number>();
  private readonly firm = new Unions();

  add(relative: Relative, keys: string[]): void {
    const { id, number } = relative;
    this.relatives.push({ relative, authorities: keys.flatMap((key) => authorityOf(key) ?? []) });
    for (const key of keys) this.link(key, id);
    if (keepsNumberAtGrant(number)) this.link(`=${numberBase(number)}`, id);
  }

  /** By id, each publication's families, and its cluster: all that it is linked to, by guesses that were overruled too. */
  group(): Map<number, Membership & { cluster: number }> {
    for (const {
      relative: { id, number },
    } of this.relatives) {
      for (const key of ownMemberKeys(number)) this.firm.unite(id, this.holders.get(key) ?? id);
    }
    const families = this.firmFamilies();
    const guessed = new Map<string, FirmFamily[]>();
    for (const family of families.values())
      for (const guess of family.guesses) pushTo(guessed, guess, family);
    const clusters = new Unions();
    const shared = [...guessed].filter(([, alike]) => alike.length > 1);
    for (const [, alike] of shared.sort(([one], [other]) => (one < other ? -1 : 1))) {
      for (const { number } of alike) clusters.unite(number, alike[0].number);
      joinByGuess(alike);
    }
    return new Map(
      this.relatives.map(({ relative: { id } }) => {
        const firm = families.get(this.firm.find(id)) as FirmFamily;
        return [
          id,
          { family: mainOf(firm).number, firmFamily: firm.number, cluster: clusters.find(firm.number) },
        ];
      }),
    );
  }

  private link(key: string, id: number): void {
    const holder = this.holders.get(key);
    if (holder === undefined) this.holders.set(key, id);
    else this.firm.unite(holder, id);
  }

  /** Each goes by its lowest id in the library, or else its lowest of all. */
  private firmFamilies(): Map<number, FirmFamily> {
    const families = new Map<number, FirmFamily>();
    for (const { relative, authorities } of this.relatives) {
      const { id, inLibrary, number, date = "9", guess } = relative;
      const [root, first] = [this.firm.find(id), `${date} ${number}`];
      const family: FirmFamily = families.get(root) ?? {
        number: id,
        inLibrary,
        first,
        authorities: new Set(),
        guesses: [],
      };
      families.set(root, family);
      if (inLibrary === family.inLibrary ? id < family.number : inLibrary)
        Object.assign(family, { number: id, inLibrary });
      if (first < family.first) family.first = first;
      for (const authority of authorities) family.authorities.add(authority);
      if (guess) family.guesses.push(guess);
    }
    return families;
  }
}

/** A guess never joins two families that one authority has named, since it named them differently. */
function joinByGuess(alike: FirmFamily[]): void {
  const mains: FirmFamily[] = [];
  for (const family of [...new Set(alike.map(mainOf))].sort(byFirst)) {
    const authorities = [...family.authorities];
    const main = mains.find(
      (earlier) => !authorities.some((authority) => earlier.authorities.has(authority)),
    );
    if (!main) mains.push(family);
    family.joined = main;
    for (const authority of authorities) main?.authorities.add(authority);
  }
}
