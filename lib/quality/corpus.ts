import type { AttributeColumn } from "@/lib/analysis/attributes";
import { CodedLists } from "@/lib/analysis/coded-lists";
import { byName } from "@/lib/analysis/segment";
import { pause } from "@/lib/base/pause";
import { GrowingLists, type IntLists } from "@/lib/math/int-lists";
import { OWN_MEASURES, type OwnMeasure, type QualityColumns } from "./quality-columns";

/** Some rows of a segment. */
export interface CorpusPart {
  columns: QualityColumns;
  rows: Int32Array;
}

/** The patents that a team can see, each by its place. */
export interface Corpus extends Pick<QualityColumns, "own" | "families" | "years"> {
  subclasses: AttributeColumn;
  /** For each patent, the places of those that it cites. */
  cited: IntLists;
}

/** A slot of the table of numbers: the two halves of a print, then one more than its patent's place, or 0. */
const SLOT = 3;

/** Joins citations to numbers through a hash table. Publications that differ only in kind share a print. */
async function citedPlaces(parts: CorpusPart[], size: number): Promise<IntLists> {
  const halves = parts.reduce((count, { columns }) => count + columns.numbers.codes.length, 0);
  const mask = 2 ** Math.ceil(Math.log2(halves + 2)) - 1;
  const table = new Int32Array(SLOT * (mask + 1));
  let place = 0;
  for (const { columns, rows } of parts) {
    await pause();
    const { starts, codes } = columns.numbers;
    for (const row of rows) {
      place++;
      for (let at = starts[row]; at < starts[row + 1]; at += 2) {
        let slot = codes[at] & mask;
        while (table[SLOT * slot + 2] > 0) slot = (slot + 1) & mask;
        table[SLOT * slot] = codes[at];
        table[SLOT * slot + 1] = codes[at + 1];
        table[SLOT * slot + 2] = place;
      }
    }
  }

  const cited = new GrowingLists();
  // A patent may be cited under several of its numbers, and counts once.
  const lastCiting = new Int32Array(size + 1);
  let citing = 0;
  for (const { columns, rows } of parts) {
    await pause();
    const { starts, codes } = columns.cites;
    for (const row of rows) {
      citing++;
      for (let at = starts[row]; at < starts[row + 1]; at += 2) {
        for (let slot = codes[at] & mask; table[SLOT * slot + 2] > 0; slot = (slot + 1) & mask) {
          if (table[SLOT * slot] !== codes[at] || table[SLOT * slot + 1] !== codes[at + 1]) continue;
          const target = table[SLOT * slot + 2];
          if (lastCiting[target] !== citing) cited.push(target - 1);
          lastCiting[target] = citing;
        }
      }
      cited.endList();
    }
  }
  return cited.view();
}

/** Places follow the order of the parts and of their rows. */
export async function joinCorpus(parts: CorpusPart[]): Promise<Corpus> {
  const size = parts.reduce((count, { rows }) => count + rows.length, 0);
  const own = byName(OWN_MEASURES, () => new Float64Array(size));
  const [families, years] = [new Int32Array(size), new Int32Array(size)];
  const subclasses = new CodedLists();
  let first = 0;
  for (const { columns, rows } of parts) {
    await pause();
    const copy = (source: ArrayLike<number>, target: Float64Array | Int32Array): void => {
      for (let index = 0; index < rows.length; index++) target[first + index] = source[rows[index]];
    };
    for (const name of Object.keys(own) as OwnMeasure[]) copy(columns.own[name], own[name]);
    copy(columns.families, families);
    copy(columns.years, years);
    subclasses.append(columns.subclasses, rows);
    first += rows.length;
  }
  return { own, families, years, subclasses: subclasses.view(), cited: await citedPlaces(parts, size) };
}
