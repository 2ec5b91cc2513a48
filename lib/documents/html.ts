import { escapeAttribute, escapeText } from "entities";
import type { SheetPicture } from "@/lib/formats/write/xlsx-parts";
import type { DocumentChart } from "./chart";
import { heatTable, seriesHexes } from "./chart-table";
import {
  batchesOf,
  type Block,
  columnShares,
  type Document,
  holdsNumbers,
  type RichText,
  runsOf,
  styledCell,
  type TableBlock,
  type TableCell,
} from "./document";
import { htmlStyle } from "./html-style";
import { svgChart } from "./svg-chart";

/** In the chart's own units, which come out a little under a pixel each. */
const PAGE_WIDTH = { upright: 720, landscape: 1040 };
const CHART_HEIGHT = { upright: 280, landscape: 450 };

const element = (name: string, html: string, attributes = ""): string =>
  `<${name}${attributes}>${html}</${name}>`;

function rich(text: RichText | number): string {
  return runsOf(text)
    .map(({ text, bold, italic, muted }) =>
      [bold && "b", italic && "i", muted && "small"].reduce<string>(
        (html, name) => (name ? element(name, html) : html),
        escapeText(text),
      ),
    )
    .join("");
}

function imageHtml({ format, bytes, width, description }: SheetPicture): string {
  const source = `data:image/${format === "png" ? "png" : "jpeg"};base64,${Buffer.from(bytes).toString("base64")}`;
  return `<img src="${source}" width="${Math.round(width)}" alt="${escapeAttribute(description)}">`;
}

function cellHtml(cell: TableCell): string {
  const { text, fill, image } = styledCell(cell);
  const style = fill ? ` style="background:#${escapeAttribute(fill)}"` : "";
  return element(
    "td",
    rich(text) + (image ? imageHtml(image) : ""),
    style + (typeof text === "number" ? ' class="number"' : ""),
  );
}

async function* tableHtml(table: TableBlock): AsyncGenerator<string> {
  const headings = columnShares(table).map((share, column) => {
    const side = holdsNumbers(table, column) ? ' class="number"' : "";
    return element("th", rich(table.header[column]), ` style="width:${(100 * share).toFixed(1)}%"${side}`);
  });
  yield `<table><thead><tr>${headings.join("")}</tr></thead><tbody>`;
  for await (const rows of batchesOf(table))
    yield rows.map((cells) => `<tr>${cells.map(cellHtml).join("")}</tr>\n`).join("");
  yield "</tbody></table>";
}

async function* chartHtml(chart: DocumentChart, width: number, height: number): AsyncGenerator<string> {
  yield `<figure class="${chart.kind}">${element("figcaption", rich(chart.title))}`;
  if (chart.kind === "heat") yield* tableHtml(heatTable(chart));
  else {
    const keys = seriesHexes(chart).map((hex, index) =>
      element("span", rich(chart.series[index].name), ` style="--key:#${hex}"`),
    );
    const rows = chart.kind === "bars" ? chart.categories.labels.length : 0;
    const fitted = rows > 0 ? Math.max(40 + 14 * rows, Math.min(height, 40 + 54 * rows)) : height;
    yield svgChart(chart, { width, height: fitted });
    if (keys.length > 1) yield element("div", keys.join(""), ' class="legend"');
  }
  yield "</figure>";
}

async function* blockHtml(block: Block, page: keyof typeof PAGE_WIDTH): AsyncGenerator<string> {
  switch (block.kind) {
    case "heading":
      return yield element(block.level === 2 ? "h3" : "h2", rich(block.text));
    case "text":
      return yield element("p", rich(block.text), block.style ? ` class="${block.style}"` : "");
    case "table":
      return yield* tableHtml(block);
    case "charts":
      yield '<div class="charts">';
      for (const chart of block.charts)
        yield* chartHtml(chart, Math.round(PAGE_WIDTH[page] / block.charts.length), CHART_HEIGHT[page]);
      return yield "</div>";
    case "break":
      return yield `</section><section class="${page}">`;
  }
}

/** A document to print, made as fast as it is read. */
export async function* writeHtml(document: Document): AsyncGenerator<string> {
  const { title, subtitle, footer = title, blocks } = document;
  const page = document.landscape ? "landscape" : "upright";
  yield `<!doctype html><html lang="en"><head><meta charset="utf-8">${element("title", rich(title))}`;
  yield `<link rel="icon" href="data:,"><style>${htmlStyle(footer)}</style></head><body><main>`;
  yield '<p class="hint">To print this, or to save it as a PDF, press Ctrl+P (⌘P on a Mac).</p>';
  yield `<section class="${page}">${element("h1", rich(title))}`;
  if (subtitle) yield element("p", rich(subtitle), ' class="subtitle"');
  for (const block of blocks) yield* blockHtml(block, page);
  // Without it, a long document whose connection broke would look whole.
  if (blocks.some((block) => block.kind === "table" && !Array.isArray(block.rows)))
    yield "<p>End of the document.</p>";
  yield "</section></main></body></html>";
}
