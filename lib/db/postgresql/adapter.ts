import type { PrismaPg } from "@prisma/adapter-pg";
import { chunks, MOST_PARAMETERS } from "../chunks";
import { AS_IT_IS, type DirectWrite } from "../direct-write";
import { TAKE_WRITE_LOCK } from "./write-lock";

type Adapter = Awaited<ReturnType<PrismaPg["connect"]>>;
type Queryable = Pick<Adapter, "queryRaw" | "executeRaw">;
type Query = Parameters<Queryable["queryRaw"]>[0];

const READING_CONNECTIONS = 8;

/** The driver is loaded on first use, so that an install on SQLite never pays for it. */
export function postgresAdapter(
  url: string,
  use: "read" | "write",
  onBegin?: (write: DirectWrite) => void,
): Pick<PrismaPg, "provider" | "adapterName" | "connect"> {
  return {
    provider: "postgres",
    adapterName: "@prisma/adapter-pg",
    async connect() {
      const { PrismaPg } = await import("@prisma/adapter-pg");
      const settings =
        use === "read"
          ? { max: READING_CONNECTIONS, options: "-c default_transaction_read_only=on" }
          : { max: 1 };
      const adapter = withoutNul(await new PrismaPg({ connectionString: url, ...settings }).connect());
      const begin = adapter.startTransaction.bind(adapter);
      adapter.startTransaction = async (isolationLevel) => {
        const transaction = withoutNul(await begin(isolationLevel));
        try {
          await transaction.executeRaw({ sql: TAKE_WRITE_LOCK, args: [], argTypes: [] });
          onBegin?.(directWrite(transaction));
          return transaction;
        } catch (error) {
          await transaction.rollback();
          throw error;
        }
      };
      return adapter;
    },
  };
}

function directWrite(transaction: Queryable): DirectWrite {
  return async (sql, rows) => {
    for (const chunk of chunks(rows, Math.floor(MOST_PARAMETERS / rows[0].length))) {
      const tuples = chunk.map(
        (row, at) => `(${row.map((_, column) => `$${at * row.length + column + 1}`).join()})`,
      );
      const args = chunk.flat();
      await transaction.executeRaw({ sql: sql(tuples.join()), args, argTypes: args.map(() => AS_IT_IS) });
    }
  };
}

/** PostgreSQL's text cannot hold the NUL character, which files and addresses can. */
export function storable<Value>(value: Value): Value | string {
  return typeof value === "string" ? value.replaceAll("\0", "\ufffd") : value;
}

function withoutNul<Target extends Queryable>(target: Target): Target {
  const [queryRaw, executeRaw] = [target.queryRaw.bind(target), target.executeRaw.bind(target)];
  const cleaned = (query: Query): Query => ({ ...query, args: query.args.map(storable) });
  target.queryRaw = (query) => queryRaw(cleaned(query));
  target.executeRaw = (query) => executeRaw(cleaned(query));
  return target;
}
