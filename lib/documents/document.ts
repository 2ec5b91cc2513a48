import type { Cell } from "@/lib/formats/write/cell";
import type { SheetPicture } from "@/lib/formats/write/xlsx-parts";
import type { DocumentChart } from "./chart";

export interface Run {
  text: string;
  bold?: boolean;
  italic?: boolean;
  /** Smaller and grey: a source, a place or a caveat. */
  muted?: boolean;
}

/** Always text, never markup. A line end in it starts a new line. */
export type RichText = string | (string | Run)[];

export interface StyledCell {
  text: RichText | number;
  /** Six hexadecimal digits, such as one of `FILLS`. */
  fill?: string;
  /** Below the text, shrunk to fit. Slides leave it out. */
  image?: SheetPicture;
}

export type TableCell = Cell | StyledCell;

export interface TableBlock {
  kind: "table";
  /** Its sheet's name in a workbook. The heading above it is used otherwise. */
  name?: string;
  header: string[];
  /** A table of unknown length comes in batches, which print and XLSX never hold whole. */
  rows: TableCell[][] | AsyncIterable<TableCell[][]>;
  /** The columns' relative widths. They are equal otherwise. */
  widths?: number[];
}

export type Block =
  /** One of level 1, the default, starts a slide. */
  | { kind: "heading"; text: string; level?: 1 | 2 }
  | { kind: "text"; text: RichText; style?: "lead" | "note" }
  | TableBlock
  /** Up to three, side by side. */
  | { kind: "charts"; charts: DocumentChart[] }
  /** Starts a page or a slide. */
  | { kind: "break" };

/** What is handed to a boss or an attorney, whatever its format. */
export interface Document {
  title: string;
  subtitle?: string;
  /** At the foot of each page, beside its number. The title otherwise. */
  footer?: string;
  landscape?: boolean;
  blocks: Block[];
}

export function runsOf(text: RichText | number): Run[] {
  if (typeof text === "number") return [{ text: text.toLocaleString("en") }];
  return [text].flat().map((run) => (typeof run === "string" ? { text: run } : run));
}

export function plainText(text: RichText | number): string {
  return runsOf(text)
    .map((run) => run.text)
    .join("");
}

export function styledCell(cell: TableCell): StyledCell {
  return typeof cell === "object" ? cell : { text: cell ?? "" };
}

export function batchesOf({ rows }: TableBlock): AsyncIterable<TableCell[][]> | TableCell[][][] {
  return Array.isArray(rows) ? [rows] : rows;
}

export async function allRows(table: TableBlock): Promise<StyledCell[][]> {
  const all: StyledCell[][] = [];
  for await (const rows of batchesOf(table)) for (const row of rows) all.push(row.map(styledCell));
  return all;
}

/** Each column's share of the table's width. */
export function columnShares({ header, widths }: TableBlock): number[] {
  const weights = header.map((_, column) => widths?.[column] ?? 1);
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

/** Numbers stand on the right, and so do their headings. */
export function holdsNumbers({ rows }: TableBlock, column: number): boolean {
  if (!Array.isArray(rows)) return false;
  const cells = rows.map((row) => styledCell(row[column]).text).filter((text) => text !== "");
  return cells.length > 0 && cells.every((text) => typeof text === "number");
}

/** Office refuses a file that holds a character which XML forbids. */
export function xmlSafe(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

/** An image's size once it has shrunk to fit. */
export function fittedSize(
  image: SheetPicture,
  width: number,
  height: number,
): { width: number; height: number } {
  const scale = Math.min(1, width / image.width, height / image.height);
  return { width: image.width * scale, height: image.height * scale };
}
