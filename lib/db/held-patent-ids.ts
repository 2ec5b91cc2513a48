import { pause } from "@/lib/base/pause";
import { db } from "./client";
import { Prisma } from "./generated/client";

const IDS_AT_ONCE = 50_000;

/** The ids of all the patents that one of the collections holds, ascending. */
export async function heldPatentIds(collectionIds: number[]): Promise<Int32Array> {
  const last = await lastPatentId();
  if (collectionIds.length === 0) return new Int32Array();
  const isHeld = new Uint8Array(last + 1);
  for (let from = 0; from <= last; from += IDS_AT_ONCE) {
    // As one text, because a row costs ten times what its number does.
    const [{ listed }] = await db().$queryRaw<{ listed: string | null }[]>`
      SELECT string_agg(CAST("patentId" AS TEXT), ',') AS "listed" FROM "CollectionPatent"
      WHERE "collectionId" IN (${Prisma.raw(collectionIds.join())})
        AND "patentId" BETWEEN ${from} AND ${Math.min(last, from + IDS_AT_ONCE - 1)}`;
    for (const id of JSON.parse(`[${listed ?? ""}]`) as number[]) isHeld[id] = 1;
    await pause();
  }
  const ids = new Int32Array(isHeld.length);
  let count = 0;
  for (let id = 0; id <= last; id++) if (isHeld[id]) ids[count++] = id;
  return ids.slice(0, count);
}

/** No patent has a higher id. */
export async function lastPatentId(): Promise<number> {
  return (await db().patent.findFirst({ orderBy: { id: "desc" }, select: { id: true } }))?.id ?? 0;
}
