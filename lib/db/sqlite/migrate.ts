import Database from "better-sqlite3";
import { AppError } from "@/lib/base/app-error";
import {
  committedMigrations,
  HISTORY_INSERT,
  historyRow,
  historyTableSql,
  type Migration,
  pendingMigrations,
} from "../migrations";

export function appliedMigrations(database: Database.Database): string[] {
  if (!database.prepare("SELECT 1 FROM sqlite_master WHERE name = '_prisma_migrations'").get()) return [];
  return database.prepare<[], string>("SELECT migration_name FROM _prisma_migrations").pluck().all();
}

/**
 * Creates the database if need be, and applies the migrations that it lacks: all of them, or none.
 * `beforeChanging` is awaited first if the database already has tables.
 */
export async function migrateSqlite(
  file: string,
  migrations: Migration[] = committedMigrations("sqlite"),
  beforeChanging?: () => Promise<void>,
): Promise<void> {
  const database = new Database(file, { timeout: 60_000 });
  try {
    const pending = (): Migration[] => pendingMigrations(migrations, appliedMigrations(database));
    if (pending().length === 0) return;
    if (appliedMigrations(database).length > 0) await beforeChanging?.();
    // It takes effect in a new file only. A record is too long for the usual 4 KB to be filled well.
    database.pragma("page_size = 16384");
    allowErasing(database);
    database.pragma("journal_mode = WAL");
    // A migration may drop and rebuild a table. Inside a transaction this pragma is ignored, and the drop
    // would cascade to the table's children.
    database.pragma("foreign_keys = OFF");
    database
      .transaction(() => {
        database.exec(historyTableSql("DATETIME"));
        for (const migration of pending()) apply(database, migration);
      })
      .immediate();
    database.pragma("wal_checkpoint(TRUNCATE)");
  } finally {
    database.close();
  }
}

/** An older file can shrink in steps only once it has been written anew, which also drops what it had deleted. */
function allowErasing(database: Database.Database): void {
  database.pragma("secure_delete = ON");
  if (database.pragma("auto_vacuum", { simple: true }) === 0)
    database.exec("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
}

function apply(database: Database.Database, migration: Migration): void {
  database.exec(migration.sql);
  if (database.prepare("PRAGMA foreign_key_check").get()) {
    const message = `Migration ${migration.name} would leave rows without their parent. Nothing was changed.`;
    throw new AppError("conflict", message);
  }
  database.prepare(`${HISTORY_INSERT} (?, ?, ?)`).run(historyRow(migration));
}
