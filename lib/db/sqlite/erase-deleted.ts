import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { AppError } from "@/lib/base/app-error";
import { whenUnlocked } from "./when-unlocked";
import { tablesOf } from "./tables";
import { rewriteTable } from "./rewrite-table";

/** VACUUM keeps other writers waiting for about a second at this size. */
const MOST_VACUUMED_BYTES = 128 * 2 ** 20;
const PAGES_A_STEP = 256;
const CHECKPOINT_TRIES = 240;
/** Long enough for another process's poll to find the write lock free. */
const BETWEEN_STEPS_MS = 10;

/**
 * Takes what has been deleted out of the database's files, and gives the space back. Writers already overwrite what
 * they delete, but SQLite also leaves stray copies of rows where it has rearranged a page. So a small database is
 * written anew, and in a large one the named tables are, or else all, in steps between which others can write.
 */
export async function eraseDeleted(
  file: string,
  tableNames?: string[],
  mostVacuumedBytes: number = MOST_VACUUMED_BYTES,
): Promise<void> {
  const database = new Database(file, { fileMustExist: true, timeout: 0 });
  const value = (pragma: string): number => Number(database.pragma(pragma, { simple: true }));
  const step = async (work: () => unknown): Promise<void> => {
    await whenUnlocked(async () => work());
    await sleep(BETWEEN_STEPS_MS);
  };
  try {
    // A row that is taken out to be put back must not take its children with it.
    await step(() => database.exec("PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON"));
    if ((value("page_count") - value("freelist_count")) * value("page_size") <= mostVacuumedBytes) {
      await step(() => database.exec("VACUUM"));
    } else {
      for (const table of tablesOf(database).filter(({ name }) => tableNames?.includes(name) ?? true)) {
        for (const work of rewriteTable(database, table)) await step(work);
      }
      for (let free = value("freelist_count"); free > 0; free -= PAGES_A_STEP) {
        await step(() => database.exec(`PRAGMA incremental_vacuum(${PAGES_A_STEP})`));
      }
    }
    await emptyLog(database);
  } finally {
    database.close();
  }
}

/** It does not wait for readers while it holds the write lock, but tries again. */
async function emptyLog(database: Database.Database): Promise<void> {
  for (let tries = 0; tries < CHECKPOINT_TRIES; tries++) {
    database.pragma("wal_checkpoint(PASSIVE)");
    if (database.pragma("wal_checkpoint(TRUNCATE)", { simple: true }) === 0) return;
    await sleep(250);
  }
  throw new AppError("unavailable", "The database's log was in use for a minute, and could not be emptied.");
}
