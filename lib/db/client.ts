import { AsyncLocalStorage } from "node:async_hooks";
import pLimit, { type LimitFunction } from "p-limit";
import { postgresUrl } from "@/lib/config/database-url";
import { databaseFile } from "@/lib/config/paths";
import { AS_IT_IS, type DirectWrite } from "./direct-write";
import { type Prisma, PrismaClient } from "./generated/client";
import { PrismaClient as PostgresClient } from "./generated-postgresql/client";
import { postgresAdapter } from "./postgresql/adapter";
import { ReadingAdapter, WritingAdapter } from "./sqlite/adapters";

/** The reading client or an open transaction. */
export type Db = Prisma.TransactionClient;

type AdapterFactory = NonNullable<Prisma.PrismaClientOptions["adapter"]>;
type Driver = Awaited<ReturnType<AdapterFactory["connect"]>>;

interface Connections {
  reader: PrismaClient;
  writer: PrismaClient;
  queue: LimitFunction;
  current: AsyncLocalStorage<{ transaction?: Db }>;
  readingDriver?: Driver;
  /** Of the writer's latest transaction. */
  writeDirectly?: DirectWrite;
}

const TRANSACTION_LIMIT_MS = 600_000;

// Next.js loads this module once for each of its bundles, and all of them must share one queue.
const shared = globalThis as { claimtrailConnections?: Connections };

function adapterFor(use: "read" | "write"): AdapterFactory {
  const url = postgresUrl();
  const onBegin = (direct: DirectWrite): void => void (connections().writeDirectly = direct);
  if (url) return postgresAdapter(url, use, use === "write" ? onBegin : undefined);
  return use === "read" ? new ReadingAdapter(databaseFile()) : new WritingAdapter(databaseFile(), onBegin);
}

function newClient(adapter: AdapterFactory): PrismaClient {
  const transactionOptions = { maxWait: TRANSACTION_LIMIT_MS, timeout: TRANSACTION_LIMIT_MS };
  // The models are the same, but the two generated clients' types are not assignable to each other.
  const Client =
    adapter.provider === "sqlite" ? PrismaClient : (PostgresClient as unknown as typeof PrismaClient);
  return new Client({ adapter, transactionOptions });
}

function connections(): Connections {
  if (shared.claimtrailConnections) return shared.claimtrailConnections;
  const reading = adapterFor("read");
  const connect = async (): Promise<Driver> => (opened.readingDriver = await reading.connect());
  const opened: Connections = {
    reader: newClient({ provider: reading.provider, adapterName: reading.adapterName, connect }),
    writer: newClient(adapterFor("write")),
    queue: pLimit(1),
    current: new AsyncLocalStorage(),
  };
  return (shared.claimtrailConnections = opened);
}

/** Reads what has been committed. It cannot write. */
export function db(): Db {
  return connections().reader;
}

/**
 * The only way to write: one transaction, after this process's earlier ones. The adapter has a single
 * connection, so a write outside this queue would join, and could be rolled back with, someone else's
 * transaction. A call from within `work` is part of the same transaction.
 */
export function write<Value>(work: (transaction: Db) => Promise<Value>): Promise<Value> {
  const { writer, queue, current } = connections();
  const open = current.getStore()?.transaction;
  if (open) return work(open);
  return queue(() =>
    writer.$transaction(async (transaction) => {
      const scope: { transaction?: Db } = { transaction };
      try {
        return await current.run(scope, async () => await work(transaction));
      } finally {
        scope.transaction = undefined;
      }
    }),
  );
}

/**
 * `tx.$executeRaw` for megabytes of texts and numbers. Prisma would turn them all into one JSON text and back,
 * which takes longer than the database does.
 */
export async function executeDirectly(tx: Db, ...[sql, rows]: Parameters<DirectWrite>): Promise<void> {
  const { writeDirectly, current } = connections();
  if (!writeDirectly || current.getStore()?.transaction !== tx)
    throw new Error("This transaction is not open.");
  if (rows.length > 0) await writeDirectly(sql, rows);
}

/** `client.$queryRaw` for many texts, whole numbers or bytes, which Prisma would copy several times over. */
export async function queryDirectly<Row>(client: Db, statement: Prisma.Sql): Promise<Row[]> {
  const { reader, readingDriver: driver } = connections();
  if (client !== reader || !driver) return client.$queryRaw<Row[]>(statement);
  const { columnNames, rows } = await driver.queryRaw({
    sql: driver.provider === "sqlite" ? statement.sql : statement.text,
    args: statement.values,
    argTypes: statement.values.map(() => AS_IT_IS),
  });
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    for (let column = 0; column < values.length; column++) row[columnNames[column]] = values[column];
    return row as Row;
  });
}

/** Waits for queued writes, then closes. The next use opens the database again. */
export async function closeDatabase(): Promise<void> {
  const open = shared.claimtrailConnections;
  if (!open) return;
  await open.queue(() => undefined);
  shared.claimtrailConnections = undefined;
  // Until then, every promise of the process pays for it.
  open.current.disable();
  await Promise.all([open.reader.$disconnect(), open.writer.$disconnect()]);
}
