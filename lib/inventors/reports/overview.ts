import { sort } from "d3-array";
import type { Steps } from "@/lib/base/steps";
import type { DashboardView } from "../dashboard-view";
import type { InventorField } from "../field";
import type { Ranking } from "../iterate";
import { findLeads } from "../leads";
import { patentsOf, sharedPatents } from "../network";
import { type InventorProfile, profilesOf } from "../profile";
import { rankField } from "../rank-field";
import { ranksOf } from "../scores";
import { type TrackRecord, trackRecords } from "../track-record";

export interface ScoredInventor extends InventorProfile {
  score: number;
  /** Among people. */
  rank: number;
}

/** Two inventors, by their places in the list, and the number of families that they share. */
export interface Tie {
  one: number;
  other: number;
  shared: number;
}

export interface Lead {
  rank: number;
  /** Places among the overview's inventors, best first. `size` is more where the team is too large to list. */
  members: number[];
  size: number;
  record: TrackRecord;
  isNew: boolean;
}

export interface Overview {
  leads: Lead[];
  /** The head of each lead, then the other members. */
  inventors: ScoredInventor[];
  ties: Tie[];
  outcome: Ranking["outcome"];
  iterations: number;
}

export function* scoredInventors(
  field: InventorField,
  scores: Float64Array,
  inventors: number[],
): Steps<ScoredInventor[]> {
  const ranks = ranksOf(scores, inventors);
  return (yield* profilesOf(field, inventors)).map((profile, place) => ({
    ...profile,
    score: scores[inventors[place]],
    rank: ranks[place],
  }));
}

/** `heads` keeps only the rows that these people head. */
export function* overviewReport(
  field: InventorField,
  view: DashboardView,
  heads?: string[],
): Steps<Overview> {
  const { scores, outcome, deltas } = yield* rankField(field, view.method, view);
  const found = yield* findLeads(field, scores, view, heads);
  const others = found.flatMap(({ members }) => members.slice(1));
  const listed = [...found.map(({ members }) => members[0]), ...sort(others, (one) => -scores[one])];
  const places = new Map(listed.map((inventor, place) => [inventor, place]));
  const recordOf = yield* trackRecords(
    field,
    found.flatMap(({ families }) => families),
  );
  const leads: Lead[] = [];
  for (const { members, families, ...lead } of found) {
    yield;
    leads.push({
      ...lead,
      members: members.map((one) => places.get(one) ?? 0),
      record: recordOf(members, families),
    });
  }
  return {
    leads,
    inventors: yield* scoredInventors(field, scores, listed),
    ties: tiesAmong(field, listed, places),
    outcome,
    iterations: deltas.length,
  };
}

/** The heads of the first rows, whose topics say which rows a filter by topic keeps. */
export function* headsReport(field: InventorField, view: DashboardView): Steps<InventorProfile[]> {
  const found = yield* findLeads(field, (yield* rankField(field, view.method, view)).scores, view);
  return yield* profilesOf(
    field,
    found.map(({ members }) => members[0]),
  );
}

function tiesAmong({ filings }: InventorField, inventors: number[], places: Map<number, number>): Tie[] {
  return patentsOf(filings, inventors).flatMap((patents, one) =>
    [...sharedPatents(filings, inventors[one], patents)]
      .map(([inventor, shared]) => ({ one, other: places.get(inventor) ?? -1, shared }))
      .filter(({ other }) => other > one),
  );
}
