import { CodedLists, type PackedLists } from "@/lib/analysis/coded-lists";
import { RECORD_ATTRIBUTES } from "@/lib/analysis/record-attributes";
import { byName, type SegmentKind } from "@/lib/analysis/segment";
import { DAY_MS } from "@/lib/base/time";
import { GrowingLists, type IntLists } from "@/lib/math/int-lists";
import { numberPrints } from "@/lib/patent/number-prints";
import type { StoredPatent } from "@/lib/patent/record";

const FULL_DATE_LENGTH = 10;

function grantLag({ filingDate, grantDate }: StoredPatent): number | undefined {
  if (filingDate?.length !== FULL_DATE_LENGTH || grantDate?.length !== FULL_DATE_LENGTH) return undefined;
  const days = (Date.parse(grantDate) - Date.parse(filingDate)) / DAY_MS;
  return days >= 0 ? days : undefined;
}

function listedFamilySize({ number, familyMembers, otherNumbers }: StoredPatent): number | undefined {
  if (familyMembers.length === 0) return undefined;
  return new Set([number, ...familyMembers, ...otherNumbers]).size;
}

/** What a record says by itself. An empty list of citations means that the source gave none, not that there are none. */
export const OWN_MEASURES = {
  forward: (patent) => patent.citedByCount,
  backward: (patent) => patent.cites.length || undefined,
  nonPatent: (patent) => patent.nonPatentCitations,
  claims: (patent) => patent.claimCount,
  family: (patent) => patent.familySize ?? listedFamilySize(patent),
  grantLag,
} satisfies Record<string, (patent: StoredPatent) => number | undefined>;

export type OwnMeasure = keyof typeof OWN_MEASURES;

export interface QualityColumns {
  /** NaN where the record does not say. */
  own: Record<OwnMeasure, Float64Array>;
  families: Int32Array;
  /** Of filing, else of publication, else 0. */
  years: Int32Array;
  subclasses: PackedLists;
  /** The prints of the numbers that find each patent, and of those that it cites. */
  numbers: IntLists;
  cites: IntLists;
}

/** Some rows of a segment. */
export interface CorpusPart {
  columns: QualityColumns;
  rows: Int32Array;
}

export const QUALITY_SEGMENTS: SegmentKind<QualityColumns> = {
  name: "quality",
  format: 1,
  writer() {
    const own = byName(OWN_MEASURES, (name) => ({ read: OWN_MEASURES[name], values: [] as number[] }));
    const measures = Object.values(own);
    const [families, years]: number[][] = [[], []];
    const subclasses = new CodedLists();
    const [numbers, cites] = [new GrowingLists(), new GrowingLists()];
    return {
      add(patent) {
        for (const { read, values } of measures) values.push(read(patent) ?? NaN);
        families.push(patent.family);
        years.push(Number(RECORD_ATTRIBUTES.filed(patent)[0] ?? RECORD_ATTRIBUTES.year(patent)[0] ?? 0));
        subclasses.add(RECORD_ATTRIBUTES.class(patent));
        numbers.add(numberPrints([patent.number, ...patent.otherNumbers]));
        cites.add(numberPrints(patent.cites));
      },
      finish: () => ({
        own: byName(own, (name) => new Float64Array(own[name].values)),
        families: new Int32Array(families),
        years: new Int32Array(years),
        subclasses: subclasses.pack(),
        numbers: numbers.view(),
        cites: cites.view(),
      }),
    };
  },
};
