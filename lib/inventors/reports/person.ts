import type { Steps } from "@/lib/base/steps";
import { numberOf } from "@/lib/corpus/number-order";
import type { DashboardView } from "../dashboard-view";
import { explainScore } from "../explain-score";
import { dateOfFamily, type InventorField, isOrdered } from "../field";
import { newcomerTest } from "../leads";
import { inventorsOf, patentsOf, sharedPatents } from "../network";
import { assigneesOf, citationCounts, namesOf, type Person } from "../profile";
import { rankField } from "../rank-field";
import { topInventors } from "../scores";
import { type TrackRecord, trackRecords } from "../track-record";
import { type ScoredInventor, scoredInventors } from "./overview";

export interface OwnFamily {
  patentId: number;
  number: string;
  /** The corpus has no titles, so the use case adds them. */
  title?: string;
  date?: string;
  assignees: string[];
  /** Their place among its inventors, where the order is known. */
  position?: number;
  teamSize: number;
  citations?: number;
  /** Equal for those that count as one. */
  invention: number;
  /** Its part of their score. */
  share: number;
}

export interface PersonReport {
  inventor: ScoredInventor;
  record: TrackRecord;
  isNew: boolean;
  /** Newest first. Their shares, the co-inventors' and the other parts add up to the score. */
  families: OwnFamily[];
  coInventors: (Person & { shared: number; share: number })[];
  otherParts: { label: string; share: number }[];
  /** The dates of the families of this person, then of those set beside them. */
  activity: (Person & { dates: string[] })[];
  /** The head of the ranking, to choose from. */
  leaders: Person[];
}

const LEADERS = 100;

/** Undefined where the person is on none of the field's families. */
export function* personReport(
  field: InventorField,
  view: DashboardView,
  personId: string,
  leaders: number = LEADERS,
): Steps<PersonReport | undefined> {
  const { publications, families, filings, people } = field;
  const inventor = people.indexOf(personId);
  if (inventor < 0) return undefined;
  const { scores } = yield* rankField(field, view.method, view);
  const parts = yield* explainScore(field, view.method, view, scores, inventor);
  const patentShares = new Map(
    parts.flatMap((part) => (part.kind === "patent" ? [[part.patent, part.share]] : [])),
  );
  const personShares = new Map(
    parts.flatMap((part) => (part.kind === "coInventor" ? [[part.inventor, part.share]] : [])),
  );
  const shown = [...new Set([inventor, ...view.with.map((other) => people.indexOf(other))])].filter(
    (other) => other >= 0,
  );
  const patentLists = patentsOf(filings, shown);
  const ties = [...sharedPatents(filings, inventor, patentLists[0])];
  const citationsOf = yield* citationCounts(field, patentLists[0]);

  return {
    inventor: (yield* scoredInventors(field, scores, [inventor]))[0],
    record: (yield* trackRecords(field, patentLists[0]))([inventor], patentLists[0]),
    isNew: (yield* newcomerTest(field))([inventor], patentLists[0]),
    families: patentLists[0].toReversed().map((patent) => {
      const source = families.sources[patent];
      const team = inventorsOf(filings, patent);
      return {
        patentId: source,
        number: numberOf(publications.columns, source),
        date: dateOfFamily(field, patent),
        assignees: assigneesOf(field, patent),
        position: isOrdered(field, patent) || team.length === 1 ? team.indexOf(inventor) + 1 : undefined,
        teamSize: team.length,
        citations: citationsOf(patent),
        invention: field.inventions?.[patent] ?? patent,
        share: patentShares.get(patent) ?? 0,
      };
    }),
    coInventors: (yield* namesOf(
      field,
      ties.map(([other]) => other),
    ))
      .map((person, place) => ({
        ...person,
        shared: ties[place][1],
        share: personShares.get(ties[place][0]) ?? 0,
      }))
      .sort((one, other) => other.share - one.share || other.shared - one.shared),
    otherParts: parts.filter((part) => part.kind === "other"),
    activity: (yield* namesOf(field, shown)).map((person, place) => ({
      ...person,
      dates: patentLists[place].flatMap((patent) => dateOfFamily(field, patent) ?? []),
    })),
    leaders: leaders > 0 ? yield* namesOf(field, topInventors(scores, leaders)) : [],
  };
}
