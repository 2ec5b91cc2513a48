import { selectRows } from "@/lib/db/bulk";
import { db } from "@/lib/db/client";

export type Extra = Record<string, string>;

/**
 * Each of the patents that one of the collections holds, with the unknown columns that those have for it, if any.
 * The newer collection's value wins.
 */
export async function patentExtras(
  collectionIds: number[],
  ids: readonly number[],
): Promise<Map<number, Extra | undefined>> {
  const visible = new Set(collectionIds);
  const columns = ["patentId", "collectionId", "extra"] as const;
  const holdings = await selectRows(db(), "CollectionPatent", columns, "patentId", ids);
  const extras = new Map<number, Extra | undefined>();
  for (const { patentId, collectionId, extra } of holdings.sort(
    (one, other) => one.collectionId - other.collectionId,
  )) {
    if (!visible.has(collectionId)) continue;
    const known = extras.get(patentId);
    extras.set(patentId, extra ? { ...known, ...JSON.parse(extra) } : known);
  }
  return extras;
}
