import { groups } from "d3-array";
import { insertRows, selectRows } from "@/lib/db/bulk";
import { chunks } from "@/lib/db/chunks";
import { type Db, db } from "@/lib/db/client";
import type { StoredFields } from "@/lib/db/patent-row";
import { LIBRARY, NOBODY } from "@/lib/db/scope";
import { firmKeys, probableKey } from "@/lib/patent/families/family-keys";
import type { FieldName } from "@/lib/patent/fields";
import { agreeOn } from "@/lib/patent/merge-records";
import type { InventorChange } from "@/lib/patent/people/inventor-change";
import type { InventorMention } from "@/lib/patent/record";
import type { RecordRow } from "./record-row";

// Changes are queued in the transaction that makes them, so an import that is killed leaves them to the next.

/** A record whose family and people have to be worked out. */
export interface RecordChange {
  id: number;
  /** Nothing has been worked out from it before. */
  isNew?: true;
  /** The inventors and the family keys that it no longer has. */
  former?: InventorMention[];
  lostKeys?: string[];
}

interface Stages {
  families: RecordChange;
  people: InventorChange;
}

export interface RowChange {
  former?: RecordRow;
  row: RecordRow;
}

export interface Pending<Change> {
  owner: string;
  changes: Change[];
  /** The rows of the queue that they came from. */
  queued: number[];
}

const CHANGES_PER_ROW = 1000;

/** The fields that families and people are worked out from. */
const LINKING_FIELDS: FieldName[] = [
  "inventors",
  "assignees",
  "ipc",
  "cpc",
  "abstract",
  "priorityDate",
  "filingDate",
  "publicationDate",
  "familyId",
  "familyMembers",
  "otherNumbers",
  "applicationNumber",
  "priorityNumbers",
];

export async function queueChanges<Stage extends keyof Stages>(
  tx: Db,
  stage: Stage,
  owner: string,
  changes: Stages[Stage][],
): Promise<void> {
  const rows = Array.from(chunks(changes, CHANGES_PER_ROW), (some) => [stage, owner, JSON.stringify(some)]);
  await insertRows(tx, "PendingChanges", ["stage", "owner", "changes"], rows);
}

/** Has the families and people of records worked out again, because something beside them has changed. */
export async function queueAgain(tx: Db, records: { id: number; owner: string }[]): Promise<void> {
  for (const [owner, own] of groups(records, (record) => record.owner)) {
    await queueChanges(
      tx,
      "families",
      owner,
      Array.from(new Set(own.map(({ id }) => id)), (id) => ({ id })),
    );
  }
}

function keysOf({ record, notes }: StoredFields): string[] {
  return [...firmKeys(record), ...(notes.otherKeys ?? []), probableKey(record) ?? []].flat();
}

function recordChange({ former, row }: RowChange): RecordChange[] {
  if (!former) return [{ id: row.id, isNew: true }];
  const rest = ({ owner, number, standsFor, arrival, notes }: RecordRow): string =>
    JSON.stringify([owner, number, standsFor, arrival, notes.otherKeys, notes.isCopy]);
  if (
    rest(former) === rest(row) &&
    LINKING_FIELDS.every((field) => agreeOn(former.record, row.record, field))
  )
    return [];
  const kept = new Set(keysOf(row));
  return [
    { id: row.id, former: former.record.inventors, lostKeys: keysOf(former).filter((key) => !kept.has(key)) },
  ];
}

export async function queueRowChanges(tx: Db, changes: RowChange[]): Promise<void> {
  const ownerOf = ({ former, row }: RowChange): string =>
    row.owner === NOBODY && former ? former.owner : row.owner;
  for (const [owner, own] of groups(changes, ownerOf))
    await queueChanges(tx, "families", owner, own.flatMap(recordChange));
}

/** The oldest changes of one owner, until they weigh `most`. The library's go first, since the teams' build on them. */
export async function nextChanges<Stage extends keyof Stages>(
  stage: Stage,
  most: number,
  weightOf: (change: Stages[Stage]) => number,
): Promise<Pending<Stages[Stage]> | undefined> {
  const rows = await db().pendingChanges.findMany({
    where: { stage },
    select: { id: true, owner: true },
    orderBy: { id: "asc" },
  });
  const owner = (rows.find((row) => row.owner === LIBRARY) ?? rows.at(0))?.owner;
  if (owner === undefined) return undefined;
  const pending: Pending<Stages[Stage]> = { owner, changes: [], queued: [] };
  let weight = 0;
  for (const { id } of rows.filter((row) => row.owner === owner)) {
    const [{ changes }] = await selectRows(db(), "PendingChanges", ["changes"], "id", [id]);
    pending.queued.push(id);
    for (const change of JSON.parse(changes) as Stages[Stage][]) {
      pending.changes.push(change);
      weight += weightOf(change);
    }
    if (weight >= most) break;
  }
  return pending;
}
