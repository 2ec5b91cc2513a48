const grouped = new Intl.NumberFormat("en");

export function formatCount(count: number): string {
  return grouped.format(count);
}

/** "1 patent", "2,048 patents". */
export function counted(count: number, singular: string, plural: string = `${singular}s`): string {
  return `${formatCount(count)} ${count === 1 ? singular : plural}`;
}

export function countedFamilies(count: number): string {
  return counted(count, "family", "families");
}

const [all, any] = [new Intl.ListFormat("en-GB"), new Intl.ListFormat("en-GB", { type: "disjunction" })];

/** "a, b and c". */
export const andList = (items: Iterable<string>): string => all.format(items);
export const orList = (items: Iterable<string>): string => any.format(items);

/** The day in UTC, so that the server and the browser agree. */
export function formatDay(moment: Date | number | string): string {
  return new Date(moment).toISOString().slice(0, 10);
}

/** "2026-12-01 09:30", in UTC as well. */
export function formatMinute(moment: Date | number): string {
  return new Date(moment).toISOString().slice(0, 16).replace("T", " ");
}

export function formatPercent(share: number): string {
  return `${Math.round(100 * share)}%`;
}
