import { pause } from "@/lib/base/pause";
import { chunks, MOST_PARAMETERS } from "./chunks";
import { type Db, executeDirectly, queryDirectly } from "./client";
import type { Value } from "./direct-write";
import { Prisma } from "./generated/client";

// Prisma's own `createMany` is too slow for an import. SQLite and PostgreSQL both accept these statements.
// Table and column names come from our code alone; every value but a whole number is a parameter.

type Table = Prisma.ModelName;
type Row<Name extends Table> = Prisma.TypeMap["model"][Name]["payload"]["scalars"];
/** The drivers differ in how they give the others. */
type PlainColumn<Name extends Table> = {
  [Column in keyof Row<Name> & string]: Row<Name>[Column] extends Value ? Column : never;
}[keyof Row<Name> & string];

const quoted = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(",");

const insertInto = (table: Table, columns: string[]): string =>
  `INSERT INTO "${table}" (${quoted(columns)}) VALUES`;

export function insertRows(tx: Db, table: Table, columns: string[], rows: Value[][]): Promise<void> {
  return executeDirectly(tx, (tuples) => `${insertInto(table, columns)} ${tuples}`, rows);
}

/** Inserts rows. One whose `key` columns are taken replaces the other columns of the row that is there. */
export async function upsertRows(
  tx: Db,
  table: Table,
  key: string[],
  others: string[],
  rows: Value[][],
): Promise<void> {
  const insert = insertInto(table, [...key, ...others]);
  const updates = others.map((column) => `"${column}" = excluded."${column}"`).join(",");
  await executeDirectly(
    tx,
    (tuples) => `${insert} ${tuples} ON CONFLICT (${quoted(key)}) DO UPDATE SET ${updates}`,
    rows,
  );
}

/** Sets columns of patents, to other values for each. A row is the id, then a value for each column. */
export async function updatePatents(
  tx: Db,
  columns: Record<string, "INTEGER" | "TEXT">,
  rows: Value[][],
): Promise<void> {
  const updates = Object.entries(columns).map(
    ([column, type], index) => `"${column}" = CAST(new.column${index + 2} AS ${type})`,
  );
  const update = `UPDATE "Patent" SET ${updates.join(",")} FROM (VALUES`;
  await executeDirectly(
    tx,
    (tuples) => `${update} ${tuples}) AS new WHERE "id" = CAST(new.column1 AS INTEGER)`,
    rows,
  );
}

/** A parameter costs more than reading its row does, so whole numbers are written out, and a run as its ends. */
function whereIn(where: string, values: Value[]): Prisma.Sql {
  if (!values.every((value): value is number => Number.isSafeInteger(value))) {
    return Prisma.sql`${Prisma.raw(where)} IN (${Prisma.join(values)})`;
  }
  const isRun = values.every((value, index) => value === values[0] + index);
  return Prisma.raw(
    isRun ? `${where} BETWEEN ${values[0]} AND ${values.at(-1)}` : `${where} IN (${values.join()})`,
  );
}

function ofOwner(statement: Prisma.Sql, owner?: string): Prisma.Sql {
  return owner === undefined ? statement : Prisma.sql`${statement} AND "owner" = ${owner}`;
}

/** `select` is SQL of our own code, and ends with the column that must have one of the values. */
export async function selectWhere<Found>(
  client: Db,
  select: string,
  values: Iterable<Value>,
  owner?: string,
): Promise<Found[]> {
  const found: Found[] = [];
  for (const chunk of chunks([...new Set(values)], MOST_PARAMETERS)) {
    for (const row of await queryDirectly<Found>(client, ofOwner(whereIn(select, chunk), owner)))
      found.push(row);
    if (chunk.length === MOST_PARAMETERS) await pause();
  }
  return found;
}

/** Some columns of the rows whose `key` column has one of the values, and if one is named, of one owner. */
export function selectRows<Name extends Table, Column extends PlainColumn<Name>>(
  client: Db,
  table: Name,
  columns: readonly Column[],
  key: keyof Row<Name> & string,
  values: Iterable<Value>,
  owner?: string,
): Promise<Pick<Row<Name>, Column>[]> {
  return selectWhere(client, `SELECT ${quoted(columns)} FROM "${table}" WHERE "${key}"`, values, owner);
}

export async function deleteRows<Name extends Table>(
  tx: Db,
  table: Name,
  key: keyof Row<Name> & string,
  values: Value[],
  owner?: string,
): Promise<void> {
  for (const chunk of chunks(values, MOST_PARAMETERS)) {
    await tx.$executeRaw(ofOwner(whereIn(`DELETE FROM "${table}" WHERE "${key}"`, chunk), owner));
  }
}
