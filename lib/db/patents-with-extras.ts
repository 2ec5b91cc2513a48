import { selectWhere } from "./bulk";
import { db } from "./client";

/** Those of the patents for which any collection keeps unknown columns. */
export async function patentsWithExtras(ids: readonly number[]): Promise<number[]> {
  const select = 'SELECT "patentId" FROM "CollectionPatent" WHERE "extra" IS NOT NULL AND "patentId"';
  return (await selectWhere<{ patentId: number }>(db(), select, ids)).map(({ patentId }) => patentId);
}
