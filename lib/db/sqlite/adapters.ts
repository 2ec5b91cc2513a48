import { setTimeout as sleep } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { Database } from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { AppError } from "@/lib/base/app-error";
import type { DirectWrite } from "../direct-write";

type Adapter = Awaited<ReturnType<PrismaBetterSqlite3["connect"]>>;

const LOCK_WAIT_MS = 60_000;
const LOCK_POLL_MS = 2;
const STATEMENTS_KEPT = 12;

/** A connection that cannot write, so that no write can bypass the queue. */
export class ReadingAdapter extends PrismaBetterSqlite3 {
  constructor(file: string) {
    super({ url: file, fileMustExist: true });
  }

  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    await adapter.executeScript("PRAGMA query_only = ON");
    return adapter;
  }
}

/**
 * A connection whose transactions hold the write lock from their start. With a plain BEGIN, a transaction
 * that reads and then writes fails whenever another process has written in between.
 */
export class WritingAdapter extends PrismaBetterSqlite3 {
  constructor(
    file: string,
    private readonly onBegin: (write: DirectWrite) => void,
  ) {
    // SQLite's own wait for the lock would block the event loop, so we poll instead.
    super({ url: file, fileMustExist: true, timeout: 0 });
  }

  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    await whenUnlocked(() =>
      adapter.executeScript(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -65536",
      ),
    );
    const writeDirectly = directWrite(adapter);
    const begin = adapter.startTransaction.bind(adapter);
    adapter.startTransaction = async (isolationLevel) => {
      const transaction = await begin(isolationLevel);
      try {
        await adapter.executeScript("ROLLBACK");
        await whenUnlocked(() => adapter.executeScript("BEGIN IMMEDIATE"));
        this.onBegin(writeDirectly);
        return transaction;
      } catch (error) {
        await transaction.rollback();
        throw error;
      }
    };
    return adapter;
  }
}

/** The adapter's own way binds values to a new statement, which holds a copy of them until it is collected. */
function directWrite(adapter: Adapter): DirectWrite {
  const { client } = adapter as Adapter & { client: Database };
  const statements = new LRUCache({ max: STATEMENTS_KEPT, memoMethod: (sql: string) => client.prepare(sql) });
  return async ({ sql, values }) => statements.memo(sql).run(values);
}

async function whenUnlocked(statement: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + LOCK_WAIT_MS;
  while (Date.now() < deadline) {
    try {
      return await statement();
    } catch (error) {
      if ((error as { cause?: { kind?: string } }).cause?.kind !== "SocketTimeout") throw error;
      await sleep(LOCK_POLL_MS);
    }
  }
  throw new AppError("unavailable", "Another process has kept the database locked for a minute. Try again.");
}
