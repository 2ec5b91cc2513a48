/** Prisma refuses an `in` list of about 1,000 values. */
const MAX_IN_LIST = 900;

export function* chunks<Item>(items: readonly Item[], size: number = MAX_IN_LIST): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

/** Runs a query for each chunk of an `in` list, and joins the rows. */
export async function inChunks<Item, Row>(
  items: readonly Item[],
  query: (chunk: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const results: Row[][] = [];
  for (const chunk of chunks(items)) results.push(await query(chunk));
  return results.flat();
}

/** In one statement. */
export const MOST_PARAMETERS = 10_000;
