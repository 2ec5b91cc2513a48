import { z } from "zod";
import type { ProjectName } from "@/lib/projects/project-view";
import type { ResultRow } from "@/lib/query/result-row";
import type { SearchSpec } from "@/lib/query/search-spec";

/** What a watch looked for at its last check, and what it could not see. */
export const coverageSchema = z.object({
  subject: z.string().default(""),
  /** The only collections that it covers. */
  collections: z.array(z.number()).optional(),
  /** How many families lack a field that it needs, and which field. */
  lacking: z.object({ families: z.int(), fields: z.string() }).optional(),
  /** Why it could not be checked. */
  problem: z.string().optional(),
});
export type WatchCoverage = z.output<typeof coverageSchema>;

export interface WatchName {
  id: string;
  name: string;
  project: ProjectName;
}

export interface HitCounts {
  waiting: number;
  /** Those of the waiting that nobody has been given. */
  unassigned: number;
  judged: number;
  cleared: number;
  /** Matches in collections that it does not cover. */
  outside: number;
}

export interface WatchSummary extends WatchName {
  kind: string;
  coverage: WatchCoverage;
  /** The names of the only collections that it covers. */
  limitedTo?: string[];
  /** The day of the last import into a collection that it covers. */
  fedOn?: string;
  counts: HitCounts;
  /** The day of the hit that has waited longest. */
  oldest?: string;
  stopped: boolean;
  muted: boolean;
}

export interface Clearing {
  id: string;
  watch: WatchName;
  by: string;
  day: string;
  families: number;
}

export interface WatchView extends WatchSummary {
  madeOn: string;
  /** It has yet to see the latest changes. */
  checking: boolean;
  /** Its latest check. Clearing names it, so that hits which came after the page was drawn stay. */
  round: number;
  /** What it runs, or the numbers that it follows. */
  spec?: SearchSpec;
  numbers?: string[];
  /** The collections that hold the matches which it does not cover. */
  outsideIn: string[];
  /** One page of them, and how many there are. */
  clearings: Clearing[];
  clearingCount: number;
  deletable: boolean;
}

export interface HitLine {
  row: ResultRow;
  day: string;
  reason: string;
  /** Those with whom it waits. */
  assignedTo: string[];
  /** As in "Bo: Relevant; Cy: Maybe". */
  verdicts: string;
}

export interface HitPage {
  total: number;
  lines: HitLine[];
  /** The part's hits by the day they came, the latest first. */
  days: [day: string, families: number][];
  /** The one of them to which the page is narrowed. */
  day?: string;
}

/** What one import did for one watch. */
export interface FedWatch extends WatchName {
  hits: number;
  outside: number;
  lacking?: WatchCoverage["lacking"];
}

export interface AssignmentProgress {
  id: string;
  name: string;
  project: ProjectName;
  by: string;
  due?: string;
  withdrawn: boolean;
  /** The reader may withdraw it, or move its date. */
  changeable: boolean;
  /** `gone`: they can no longer open the project. */
  people: { id: string; name: string; gone: boolean; done: number; total: number }[];
}

export interface AssignedQueue {
  id: string;
  name: string;
  project: ProjectName;
  by: string;
  due?: string;
  waiting: number;
  total: number;
}

export interface Mention {
  noteId: string;
  project: ProjectName;
  by: string;
  day: string;
  text: string;
  number: string;
  title?: string;
}

export interface DisputedQueue {
  project: ProjectName;
  families: number;
}

export interface NewHits extends WatchName {
  families: number;
  oldest?: string;
  outside: number;
  problem?: string;
}

/** All that waits for one person. */
export interface Inbox {
  assigned: AssignedQueue[];
  mentions: number;
  disputed: DisputedQueue[];
  watches: NewHits[];
  /** The families that are new. One that several watches of a project have takes one verdict, and counts once. */
  newFamilies: number;
}

export const INBOX_LINES_A_PAGE = 10;

export const INBOX_SECTIONS = ["assigned", "mentioned", "disputed", "new"] as const;

/** Counts and addresses alone, with no name, query or note. */
export interface Waiting {
  total: number;
  sections: Record<(typeof INBOX_SECTIONS)[number], { count: number; href: string }>;
  /** Assigned families whose day has passed. */
  overdue: number;
}
