import { type Db, db } from "./client";
import { idsInRange } from "./ids-in-range";

/** The ids of all the patents that one of the collections holds, ascending. */
export async function heldPatentIds(collectionIds: number[]): Promise<Int32Array> {
  const last = await lastPatentId();
  if (collectionIds.length === 0) return new Int32Array();
  const isHeld = new Uint8Array(last + 1);
  const holdings = `"CollectionPatent" WHERE "collectionId" IN (${collectionIds.join()}) AND "patentId"`;
  for await (const held of idsInRange("patentId", holdings, 0, last)) for (const id of held) isHeld[id] = 1;
  const ids = new Int32Array(isHeld.length);
  let count = 0;
  for (let id = 0; id <= last; id++) if (isHeld[id]) ids[count++] = id;
  return ids.slice(0, count);
}

/** No patent has a higher id. */
export async function lastPatentId(client: Db = db()): Promise<number> {
  return (await client.patent.findFirst({ orderBy: { id: "desc" }, select: { id: true } }))?.id ?? 0;
}
