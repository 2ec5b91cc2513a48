import { group } from "d3-array";
import { atOnce } from "@/lib/base/steps";
import type { ActionName, BehaviorEvent } from "@/lib/behavior/event";
import { pick, seededRandom } from "@/lib/math/random";
import { patentRecord, type StoredPatent } from "@/lib/patent/record";
import type { Catalogue } from "@/lib/recommend/catalogue/catalogue";
import { habitsOf } from "@/lib/recommend/habits/habits";
import { DEFAULT_PARAMETERS } from "@/lib/recommend/parameters";
import { fitTeamModel } from "@/lib/recommend/team-model";

let clock = Date.UTC(2026, 0, 5, 9);

/** An event one second after the last one made. */
export function act(
  userId: string,
  action: ActionName,
  patents: string[] = [],
  rest: Partial<BehaviorEvent> = {},
): BehaviorEvent {
  return { userId, action, patents, conditions: [], at: (clock += 1000), ...rest };
}

export function searchFor(userId: string, search: string, ...terms: string[]): BehaviorEvent {
  const conditions = terms.map((term) => ({ field: "keyphrase" as const, term }));
  return act(userId, "search.custom", [], { search, conditions, query: terms.join(" ") });
}

/** Numbers the patents from 1, each a family of its own unless it says otherwise. */
export function storedPatents(patents: (Partial<StoredPatent> & { number: string })[]): StoredPatent[] {
  return patents.map(
    (fields, position) =>
      ({
        id: position + 1,
        family: position + 1,
        familyIsProbable: false,
        ...patentRecord(fields),
        ...fields,
      }) as StoredPatent,
  );
}

export const FIELDS = [
  { words: "inverter bridge grid ripple switching transformer", ipc: "H02M7/48" },
  { words: "sputtering target plasma magnetron vacuum cathode", ipc: "C23C14/34" },
  { words: "culture stem marrow differentiation medium growth", ipc: "C12N5/07" },
  { words: "rail clamp roof bracket mounting flashing", ipc: "F24S25/60" },
];
const FIELD_SIZE = 30;

export const fieldNumber = (field: number, position: number) => `ZZ${1_000_000 + field * 1000 + position}B2`;
export const fieldOf = (number: string) => Number(number[5]);

/** Thirty patents in each field, told apart by their words and their class. */
export function fieldPatents() {
  const random = seededRandom(1);
  return FIELDS.flatMap(({ words, ipc }, field) =>
    Array.from({ length: FIELD_SIZE }, (_, position) => {
      const text = (length: number) => Array.from({ length }, () => pick(words.split(" "), random)).join(" ");
      return patentRecord({
        number: fieldNumber(field, position),
        title: text(3),
        abstract: text(6),
        ipc: [ipc],
      });
    }),
  );
}

/** People named `field-person`, who mostly search their field's words, and view and bookmark its patents. */
export function plantedTeam(sizes: number[], seed = 1): BehaviorEvent[] {
  const random = seededRandom(seed);
  return sizes.flatMap((size, home) =>
    Array.from({ length: size }, (_, person) => `${home}-${person}`).flatMap((user) =>
      Array.from({ length: 8 + Math.floor(random() * 4) }, (_, round) => {
        const strays = round === 3;
        const field = strays ? Math.floor(random() * FIELDS.length) : home;
        const words = FIELDS[field].words.split(" ");
        const search = `${user}-${round}`;
        const found = [0, 1].map(() => fieldNumber(field, Math.floor(random() * FIELD_SIZE)));
        return [
          searchFor(user, search, words[0], pick(words.slice(1), random)),
          ...found.map((number) => act(user, "view.single", [number], { search })),
          ...(strays ? [] : [act(user, "bookmark.add", [found[0]], { search })]),
        ];
      }).flat(),
    ),
  );
}

export function membersOf(catalogue: Catalogue, events: BehaviorEvent[]) {
  return [...group(events, ({ userId }) => userId)].map(([userId, own]) => habitsOf(userId, own, catalogue));
}

export function teamModelOf(catalogue: Catalogue, events: BehaviorEvent[], parameters = DEFAULT_PARAMETERS) {
  return atOnce(fitTeamModel(catalogue, membersOf(catalogue, events), parameters));
}
