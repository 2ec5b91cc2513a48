import { sum } from "d3-array";
import { write } from "@/lib/db/client";
import { currentRevision, type RevisionSpan } from "@/lib/db/patents";
import type { AcceptedRow, ReadRow, RejectedRow } from "@/lib/formats/source";
import type { PatentRecord } from "@/lib/patent/record";
import type { ChangedValue, Conflict } from "@/lib/patent/statements/compare-records";
import { updateIndexMeanwhile } from "@/lib/server/search/update-index";
import { type Destination, findOrCreateCollection } from "./destination";
import { type IncomingRow, storeBatch, type StoredRow } from "./store-batch";

export interface ImportReport {
  /** The sum of the other four. */
  read: number;
  added: number;
  updated: number;
  unchanged: number;
  rejected: RejectedRow[];
  /** The first of the values that it replaced, and how many there were. */
  changes: ChangedValue[];
  changeCount: number;
  /** The first of its values that gave way to others, and how many there were. */
  conflicts: Conflict[];
  conflictCount: number;
  /** Absent where no row was good, since then no collection is made. */
  collectionId?: number;
}

/** Keeps a write transaction to about a tenth of a second. */
const RECORDS_PER_BATCH = 1000;
/** A batch is in memory several times over, and V8 lets garbage grow to a multiple of what is in use. */
const TEXT_PER_BATCH = 2_000_000;
/** Fewer would make small segments, which have to be merged again. */
const BATCHES_TO_INDEX = 4;

/** What a listed number weighs in memory, in characters. */
const NUMBER_LENGTH = 20;
const MOST_LISTED = 1000;

function textLength({
  abstract,
  claims,
  description,
  cites,
  familyMembers,
  extra = {},
}: PatentRecord): number {
  const texts = sum([abstract, claims, description, ...Object.values(extra)], (text) => text?.length);
  return texts + NUMBER_LENGTH * (cites.length + familyMembers.length);
}

function count(report: ImportReport, { outcome, changes = [], conflicts = [] }: StoredRow): void {
  report[outcome]++;
  for (const change of changes) if (report.changeCount++ < MOST_LISTED) report.changes.push(change);
  for (const conflict of conflicts) if (report.conflictCount++ < MOST_LISTED) report.conflicts.push(conflict);
}

/** Stores rows as they are read, in batches. Whatever stops it, the batches before stay. */
export async function importRows(
  destination: Destination,
  batches: AsyncIterable<ReadRow[]> | Iterable<ReadRow[]>,
  onProgress?: (report: ImportReport) => Promise<void>,
  onStored?: (span: RevisionSpan) => void,
): Promise<ImportReport> {
  const report: ImportReport = {
    read: 0,
    added: 0,
    updated: 0,
    unchanged: 0,
    rejected: [],
    changes: [],
    changeCount: 0,
    conflicts: [],
    conflictCount: 0,
  };
  let waiting: IncomingRow[] = [];
  let last: AcceptedRow | undefined;
  let file: IncomingRow["file"] = {};
  let text = 0;
  const store = async (): Promise<void> => {
    if (waiting.length === 0) return;
    const collectionId = (report.collectionId ??= await findOrCreateCollection(destination));
    await write(async (tx) => {
      const after = await currentRevision(tx);
      for (const stored of await storeBatch(collectionId, waiting)) count(report, stored);
      onStored?.({ after, upTo: await currentRevision(tx) });
    });
    [waiting, text] = [[], 0];
  };

  for await (const rows of batches) {
    for (const row of rows) {
      report.read++;
      if ("reason" in row) {
        report.rejected.push(row);
        continue;
      }
      // Two files of one import can have the same name.
      if (last && (row.file !== last.file || row.row < last.row)) file = {};
      last = row;
      waiting.push({ source: row.source, record: row.record, file });
      text += textLength(row.record);
      if (waiting.length < RECORDS_PER_BATCH && text < TEXT_PER_BATCH) continue;
      const batch = waiting.length;
      await store();
      updateIndexMeanwhile(BATCHES_TO_INDEX * batch);
      await onProgress?.(report);
    }
    await onProgress?.(report);
  }
  await store();
  return report;
}
