import { sum } from "d3-array";
import type { AttributeColumn } from "@/lib/analysis/attributes";
import { CodedLists } from "@/lib/analysis/coded-lists";
import { byName } from "@/lib/analysis/segment";
import { pause } from "@/lib/base/pause";
import type { IntLists } from "@/lib/math/int-lists";
import { citedPlaces } from "./cited-places";
import { type CorpusPart, OWN_MEASURES, type OwnMeasure, type QualityColumns } from "./quality-columns";

/** The patents that a team can see, each by its place. */
export interface Corpus extends Pick<QualityColumns, "own" | "families" | "years"> {
  subclasses: AttributeColumn;
  /** For each patent, the places of those that it cites. */
  cited: IntLists;
}

/** Places follow the order of the parts and of their rows. */
export async function joinCorpus(parts: CorpusPart[]): Promise<Corpus> {
  const size = sum(parts, ({ rows }) => rows.length);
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
