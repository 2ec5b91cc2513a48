import * as word from "docx";
import type { SheetPicture } from "@/lib/formats/write/xlsx-parts";
import type { DocumentChart } from "./chart";
import { heatTable } from "./chart-table";
import {
  allRows,
  type Block,
  columnShares,
  type Document,
  fittedSize,
  holdsNumbers,
  plainText,
  type RichText,
  runsOf,
  type StyledCell,
  type TableBlock,
  xmlSafe,
} from "./document";
import { chartHeight, docxChart } from "./docx-chart";
import { ACCENT, FILLS, FONT, INK, LINE, MUTED } from "./palette";

/** A4, in twentieths of a point. Word takes font sizes in half points. */
const PAGE = { width: 11_906, height: 16_838, margin: 1000 };
const UNITS_PER_PIXEL = 15;
/** A row may be split between pages once a cell has this many characters. */
const LONG_CELL = 600;
/** In pixels. */
const PICTURE_HEIGHT = 340;
const CELL_MARGIN = 80;
const RULE = { style: word.BorderStyle.SINGLE, size: 4, color: LINE };

type Content = word.Paragraph | word.Table;

function runs(text: RichText | number): word.TextRun[] {
  return runsOf(text).flatMap(({ text, bold, italic, muted }) =>
    xmlSafe(text)
      .split("\n")
      .map(
        (line, index) =>
          new word.TextRun({
            text: line,
            bold,
            italics: italic,
            break: index > 0 ? 1 : undefined,
            ...(muted && { color: MUTED, size: 17 }),
          }),
      ),
  );
}

function paragraph(text: RichText | number, options: word.IParagraphOptions = {}): word.Paragraph {
  return new word.Paragraph({ ...options, children: runs(text) });
}

function picture(image: SheetPicture, width: number): word.Paragraph {
  const run = new word.ImageRun({
    type: image.format,
    data: image.bytes,
    transformation: fittedSize(image, width / UNITS_PER_PIXEL, PICTURE_HEIGHT),
    altText: { name: "Image", description: xmlSafe(image.description) },
  });
  return new word.Paragraph({ children: [run] });
}

async function table(block: TableBlock, width: number): Promise<Content[]> {
  const columnWidths = columnShares(block).map((share) => Math.round(share * width));
  const sides = block.header.map((_, column) => (holdsNumbers(block, column) ? "right" : "left"));
  const row = (cells: StyledCell[], tableHeader?: true): word.TableRow =>
    new word.TableRow({
      tableHeader,
      cantSplit: cells.every(({ text }) => plainText(text).length < LONG_CELL),
      children: columnWidths.map((size, column) => {
        const { text, fill, image } = cells[column] ?? { text: "" };
        return new word.TableCell({
          width: { size, type: word.WidthType.DXA },
          shading: fill ? { fill, type: word.ShadingType.CLEAR, color: "auto" } : undefined,
          children: [
            paragraph(text, { style: "Cell", alignment: sides[column] }),
            ...(image ? [picture(image, size - 2 * CELL_MARGIN)] : []),
          ],
        });
      }),
    });
  const header = block.header.map((text) => ({ text: [{ text, bold: true }], fill: FILLS.grey }));
  return [
    new word.Table({
      columnWidths,
      width: { size: width, type: word.WidthType.DXA },
      layout: word.TableLayoutType.FIXED,
      margins: { top: 50, bottom: 50, left: CELL_MARGIN, right: CELL_MARGIN },
      borders: {
        top: RULE,
        bottom: RULE,
        left: RULE,
        right: RULE,
        insideHorizontal: RULE,
        insideVertical: RULE,
      },
      rows: [row(header, true), ...(await allRows(block)).map((cells) => row(cells))],
    }),
    // Word joins two tables that touch.
    paragraph("", { style: "Cell" }),
  ];
}

async function chart(shown: DocumentChart, width: number): Promise<Content[]> {
  if (shown.kind === "heat")
    return [
      paragraph([{ text: shown.title, bold: true }], { keepNext: true }),
      ...(await table(heatTable(shown), width)),
    ];
  const height = chartHeight(shown);
  const size = { width: Math.floor(width / UNITS_PER_PIXEL), height };
  return [new word.Paragraph({ children: [docxChart(shown, size)] })];
}

async function contentOf(block: Exclude<Block, { kind: "break" }>, width: number): Promise<Content[]> {
  switch (block.kind) {
    case "heading":
      return [
        paragraph(block.text, { heading: block.level === 2 ? "Heading2" : "Heading1", keepNext: true }),
      ];
    case "text":
      return [paragraph(block.text, { style: block.style })];
    case "table":
      return table(block, width);
    case "charts":
      return (await Promise.all(block.charts.map((shown) => chart(shown, width)))).flat();
  }
}

const STYLES: word.IStylesOptions = {
  default: {
    document: { run: { font: FONT, size: 20, color: INK }, paragraph: { spacing: { after: 100 } } },
    title: { run: { size: 40, bold: true } },
    heading1: {
      run: { size: 28, bold: true, color: ACCENT },
      paragraph: { spacing: { before: 240, after: 80 } },
    },
    heading2: {
      run: { size: 23, bold: true, color: INK },
      paragraph: { spacing: { before: 180, after: 60 } },
    },
  },
  paragraphStyles: [
    { id: "lead", name: "Lead", run: { size: 24 } },
    { id: "note", name: "Note", run: { size: 17, color: MUTED } },
    { id: "Subtitle", name: "Subtitle", run: { size: 24, color: MUTED } },
    { id: "Cell", name: "Cell", run: { size: 18 }, paragraph: { spacing: { after: 0 } } },
  ],
};

export async function writeDocx(document: Document): Promise<Uint8Array> {
  const { title, subtitle, footer = title, landscape } = document;
  const { width, height, margin } = PAGE;
  const textWidth = (landscape ? height : width) - 2 * margin;
  const opening = [paragraph(title, { heading: "Title" })];
  if (subtitle) opening.push(paragraph(subtitle, { style: "Subtitle" }));
  const parts: Content[][] = [opening];
  for (const block of document.blocks) {
    if (block.kind === "break") parts.push([]);
    else parts[parts.length - 1].push(...(await contentOf(block, textWidth)));
  }
  const sections = parts.map((children): word.ISectionOptions => {
    const foot = new word.Paragraph({
      style: "note",
      tabStops: [{ type: "right", position: textWidth }],
      children: [...runs(footer), new word.TextRun({ children: [new word.Tab(), word.PageNumber.CURRENT] })],
    });
    const page = {
      size: { width, height, orientation: landscape ? ("landscape" as const) : ("portrait" as const) },
      margin: { top: margin, bottom: margin, left: margin, right: margin, footer: margin / 2 },
    };
    return { children, properties: { page }, footers: { default: new word.Footer({ children: [foot] }) } };
  });
  const maker = { creator: "Claimtrail", lastModifiedBy: "Claimtrail" };
  return word.Packer.toBuffer(
    new word.Document({ ...maker, title: xmlSafe(title), styles: STYLES, sections }),
  );
}
