import { type Cell, cellText, type Table } from "./cell";

/** Without it, Excel reads UTF-8 as the system's own code page. */
const BYTE_ORDER_MARK = "\uFEFF";

function csvCell(cell: Cell): string {
  if (typeof cell === "number") return Number.isFinite(cell) ? String(cell) : "";
  if (!cell) return "";
  const text = cellText(cell);
  return `"${text.includes('"') ? text.replaceAll('"', '""') : text}"`;
}

function csvLines(rows: Cell[][]): string {
  let lines = "";
  for (const row of rows) lines += `${row.map(csvCell).join(",")}\r\n`;
  return lines;
}

/** A short table as one string. No cell can run as a formula. */
export function csvText(rows: Cell[][]): string {
  return BYTE_ORDER_MARK + csvLines(rows);
}

/** A table of any length, a batch at a time. No cell can run as a formula. */
export async function* writeCsv({ header, batches }: Omit<Table, "name">): AsyncGenerator<string> {
  yield csvText([header]);
  for await (const rows of batches) yield csvLines(rows);
}
