import { selectWhere } from "./bulk";
import { db } from "./client";

// No text is read to learn its length.
const bytesOf = (column: string): string => `COALESCE(octet_length("${column}"), 0)`;

/** Those of the patents that are stored with a text of more than `bytes`. */
export async function patentsLongerThan(bytes: number, ids: readonly number[]): Promise<number[]> {
  const tests = ["fields", "claims", "description"].map((column) => `${bytesOf(column)} > ${bytes}`);
  const select = `SELECT "id" FROM "Patent" LEFT JOIN "PatentLongText" ON "patentId" = "id"
    WHERE (${tests.join(" OR ")}) AND "id"`;
  return (await selectWhere<{ id: number }>(db(), select, ids)).map(({ id }) => id);
}

/** The bytes of claims and description, for those of the patents that have either. */
export async function longTextSizes(ids: readonly number[]): Promise<Map<number, number>> {
  const select = `SELECT "patentId", ${bytesOf("claims")} + ${bytesOf("description")} AS "bytes"
    FROM "PatentLongText" WHERE "patentId"`;
  const rows = await selectWhere<{ patentId: number; bytes: number | bigint }>(db(), select, ids);
  return new Map(rows.map(({ patentId, bytes }) => [patentId, Number(bytes)]));
}
