import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { Database } from "better-sqlite3";
import type { DirectWrite } from "../direct-write";
import { whenUnlocked } from "./when-unlocked";

type Adapter = Awaited<ReturnType<PrismaBetterSqlite3["connect"]>>;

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
    super({ url: file, fileMustExist: true, timeout: 0 });
  }

  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    await whenUnlocked(() =>
      adapter.executeScript(`PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;
        PRAGMA cache_size = -65536; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 67108864`),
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

/** A statement for one row is prepared in no time, and needs no journal of its own as one for many does. */
function directWrite(adapter: Adapter): DirectWrite {
  const { client } = adapter as Adapter & { client: Database };
  return async (sql, rows) => {
    const statement = client.prepare(sql(`(${rows[0].map(() => "?").join()})`));
    for (const row of rows) statement.run(...row);
  };
}
