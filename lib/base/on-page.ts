/** The items on one page of a list, counted from 1. */
export function onPage<Item>(items: Item[], page: number, pageSize: number): Item[] {
  return items.slice((page - 1) * pageSize, page * pageSize);
}
