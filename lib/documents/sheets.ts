import type { Sheet, SheetCell } from "@/lib/formats/write/xlsx-parts";
import { chartTable } from "./chart-table";
import {
  batchesOf,
  columnShares,
  type Document,
  fittedSize,
  plainText,
  styledCell,
  type TableBlock,
  type TableCell,
} from "./document";

/** In characters. A table of a few columns is about as wide as a screen. */
const SHEET_WIDTH = 150;
const COLUMN_WIDTH = { least: 12, most: 70 };

const PIXELS_PER_CHARACTER = 6.5;
const PICTURE_HEIGHT = 360;

function sheetCell(cell: TableCell, width: number): SheetCell {
  const { text, fill, image } = styledCell(cell);
  const value = typeof text === "number" ? text : plainText(text);
  if (image)
    return {
      value,
      fill,
      picture: { ...image, ...fittedSize(image, width * PIXELS_PER_CHARACTER, PICTURE_HEIGHT) },
    };
  return fill ? { value, fill } : value;
}

function tableSheet(table: TableBlock, heading: string): Sheet {
  async function* batches(): AsyncGenerator<SheetCell[][]> {
    for await (const rows of batchesOf(table))
      yield rows.map((row) => row.map((cell, column) => sheetCell(cell, widths[column])));
  }
  const whole = Math.max(SHEET_WIDTH, 30 * table.header.length);
  const widths = columnShares(table).map((share) =>
    Math.round(Math.max(COLUMN_WIDTH.least, Math.min(COLUMN_WIDTH.most, share * whole))),
  );
  return { name: table.name ?? heading, header: table.header, widths, batches: batches() };
}

/** A sheet for each table and for each chart's figures, and a last one for the words around them. */
export function documentSheets({ title, subtitle, blocks }: Document): Sheet[] {
  const sheets: Sheet[] = [];
  const words: string[][] = subtitle ? [["", subtitle]] : [];
  let heading = "";
  for (const block of blocks) {
    if (block.kind === "heading") heading = block.text;
    else if (block.kind === "text") words.push([heading, plainText(block.text)]);
    else if (block.kind === "table") sheets.push(tableSheet(block, heading || title));
    else if (block.kind === "charts")
      sheets.push(...block.charts.map((chart) => tableSheet(chartTable(chart), heading)));
  }
  return [...sheets, { name: "About", header: ["Section", title], widths: [30, 110], batches: [words] }];
}
