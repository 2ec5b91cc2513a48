import { pause } from "@/lib/base/pause";
import { db } from "./client";
import { Prisma } from "./generated/client";

const SPAN = 50_000;

/**
 * A column of ids, in batches. `source` is a table and a condition of our own code, which ends with the column
 * that must lie in the range. A batch comes as one text, because a row costs several times what its number does.
 */
export async function* idsInRange(
  column: string,
  source: string,
  first: number,
  last: number,
): AsyncGenerator<number[]> {
  const select = Prisma.raw(`SELECT string_agg(CAST("${column}" AS TEXT), ',') AS "listed" FROM ${source}`);
  for (let from = first; from <= last; from += SPAN) {
    const [{ listed }] = await db().$queryRaw<{ listed: string | null }[]>`
      ${select} BETWEEN ${from} AND ${Math.min(last, from + SPAN - 1)}`;
    yield JSON.parse(`[${listed ?? ""}]`);
    await pause();
  }
}
