import { setTimeout as sleep } from "node:timers/promises";
import { databaseId } from "@/lib/db/database-id";
import { currentRevision, patentsChangedSince } from "@/lib/db/patents";
import { type FileState, type IndexFile, isWhole } from "../storage/index-file";
import { IndexWriter } from "./index-writer";
import { LOCK_POLL_MS, oneAtATime, tryToExecute, writingFile } from "./write-lock";

const CHANGES_AT_ONCE = 500;
/** Dead slots cost space and time, so once they outnumber the live ones the index starts again. */
const TOLERATED_DEAD_SLOTS = 5000;

let lastWriter: IndexWriter | undefined;

/** Brings the index up to the change counter's present value. */
export function catchUp(): Promise<void> {
  return oneAtATime(async () => {
    for (let target: number | undefined; ;) {
      const file = writingFile();
      // The index is read first, so it can be ahead only of a database that was put back to an earlier state.
      const state = file.state();
      const current = await currentRevision();
      target = Math.min(target ?? current, current);
      if (isWhole(state) && state.revision >= target && state.revision <= current) return;
      if (!tryToExecute(file, "BEGIN IMMEDIATE")) await sleep(LOCK_POLL_MS);
      else await commitNextChanges(file);
    }
  });
}

function mustStartAgain({ revision, slots, dead }: FileState, current: number): boolean {
  return revision > current || dead > Math.max(TOLERATED_DEAD_SLOTS, slots - dead);
}

/** One transaction holds the postings, the columns and the revision that they reach. */
async function commitNextChanges(file: IndexFile): Promise<void> {
  const earlier = lastWriter;
  lastWriter = undefined;
  try {
    const current = await currentRevision();
    const source = await databaseId();
    if (file.state().source !== source || mustStartAgain(file.state(), current)) file.empty();
    const isValid = earlier?.file === file && earlier.state.generation === file.state().generation;
    const writer = isValid ? earlier : new IndexWriter(file);
    writer.state.source = source;
    writer.state.wholeAt = Math.min(writer.state.wholeAt, current);
    while (!writer.isFull && writer.state.revision < current) {
      const changes = await patentsChangedSince(writer.state.revision, CHANGES_AT_ONCE, writer.hasText);
      for (const change of changes) writer.apply(change);
      if (changes.length === 0) writer.state.revision = current;
    }
    writer.save();
    file.database.exec("COMMIT");
    lastWriter = writer;
  } finally {
    if (file.database.inTransaction) file.database.exec("ROLLBACK");
  }
}
