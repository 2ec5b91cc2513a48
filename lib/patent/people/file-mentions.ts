import { group } from "d3-array";
import { pushTo } from "@/lib/base/push-to";
import { isFrequentGivenName } from "../names/given-names";
import { type NameReading, nameReadings } from "../names/read-name";
import { coInventorClue, coInventorClues } from "./evidence";
import type { InventorChange } from "./inventor-change";
import { blockKey, givenSignature } from "./name-block";
import type { Arrival } from "./resolve-block";

interface Filing {
  name: NameReading;
  key: string;
  clue: string;
}

/**
 * Sorts the mentions of changed patents into blocks. Where a name's order is in doubt, it is filed where the
 * same words already are, so "Zelo Quon" and "Quon Zelo" meet whichever is the family name.
 */
export class MentionFiler {
  private readonly latest: InventorChange[];
  private readonly readings: NameReading[][][];
  private readonly names: NameReading[][];
  private readonly formerKeys: string[];

  constructor(changes: InventorChange[]) {
    // A patent that changed twice counts as it is now.
    this.latest = [...new Map(changes.map((change) => [change.patentId, change])).values()];
    this.readings = this.latest.map(({ inventors }) => inventors.map(nameReadings));
    this.names = [...new Set(this.readings.flat())];
    this.formerKeys = changes.flatMap(({ former }) => former.flatMap(nameReadings).map(blockKey));
  }

  /** The blocks whose given names `file` needs to know. */
  possibleBlocks(): string[] {
    return [...this.names.flat().map(blockKey), ...this.formerKeys];
  }

  /** The arrivals of each block that the changes touch. */
  file(storedGivens: Map<string, string>): Map<string, Arrival[]> {
    const filings = this.chooseFilings(storedGivens);
    const arrivals = new Map<string, Arrival[]>();
    for (const key of this.formerKeys) if (storedGivens.has(key)) arrivals.set(key, []);
    this.latest.forEach(({ patentId, inventors, people, year, clues }, index) => {
      const filed = this.readings[index].map((readings) => filings.get(readings) as Filing);
      const everyone = filed.map(({ clue }) => clue);
      filed.forEach(({ name, key, clue }, position) => {
        const sourceId = inventors[position].id ?? "";
        const allClues = clues + coInventorClues(everyone, clue);
        pushTo(arrivals, key, {
          patentId,
          position,
          name,
          sourceId,
          year,
          clues: allClues,
          personId: people[position],
        });
      });
    });
    return arrivals;
  }

  private chooseFilings(storedGivens: Map<string, string>): Map<NameReading[], Filing> {
    // Each block's signatures stay one text, between spaces: a set for each would take ten times the memory.
    const givens = new Map([...storedGivens].map(([key, signatures]) => [key, ` ${signatures} `]));
    const isFiled = (name: NameReading): boolean =>
      givens.get(blockKey(name))?.includes(` ${givenSignature(name)} `) ?? false;
    const filings = new Map<NameReading[], Filing>();
    const byDoubt = group(this.names, ([likeliest]) => doubtOfOrder(likeliest));
    for (const readings of [0, 1, 2, 3].flatMap((doubt) => byDoubt.get(doubt) ?? [])) {
      const name = readings.find(isFiled) ?? readings[0];
      const key = blockKey(name);
      filings.set(readings, { name, key, clue: coInventorClue(name) });
      for (const signature of [givenSignature(name), name.given[0] ?? ""]) {
        const known = givens.get(key) ?? " ";
        if (!known.includes(` ${signature} `)) givens.set(key, `${known}${signature} `);
      }
    }
    return filings;
  }
}

/** Names that show their order best are filed first, for the others to follow. */
function doubtOfOrder({ family, given }: NameReading): number {
  if (isFrequentGivenName(family) || given[0]?.length === 1) return 3;
  if (given.length < 2) return 2;
  return given[1].length === 1 || isFrequentGivenName(given[0]) ? 0 : 1;
}
