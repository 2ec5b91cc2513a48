import PptxGenJS from "pptxgenjs";
import type { DocumentChart } from "./chart";
import { heatTable } from "./chart-table";
import { type Block, type Document, xmlSafe } from "./document";
import { ACCENT, FONT, INK, MUTED } from "./palette";
import { addSlideChart } from "./slide-chart";
import { BODY, GAP, SlideFlow } from "./slide-flow";
import { addSlideTable } from "./slide-table";
import { lineHeight, linesOf } from "./slide-text";
import { cutToWidth } from "./text-width";

const TEXT = { lead: { fontSize: 16 }, plain: { fontSize: 14 }, note: { fontSize: 10, color: MUTED } };
const LEAST_FIGURE_HEIGHT = 2.6;

type MasterObject = NonNullable<PptxGenJS.SlideMasterProps["objects"]>[number];

function newDeck({ title, subtitle, footer = title }: Document): PptxGenJS {
  const deck = new PptxGenJS();
  Object.assign(deck, { title: xmlSafe(title), subject: "", author: "Claimtrail", company: "" });
  deck.layout = "LAYOUT_WIDE";
  deck.theme = { headFontFace: FONT, bodyFontFace: FONT };
  const { x, w } = BODY;
  const placeholder = (
    name: "title" | "body",
    options: Partial<PptxGenJS.PlaceholderProps>,
  ): MasterObject => ({
    placeholder: { options: { name, type: name, x, w, margin: 0, align: "left", ...options }, text: "" },
  });
  const small = { y: 7.05, h: 0.25, fontSize: 9, color: MUTED, margin: 0 };
  deck.defineSlideMaster({
    title: "Cover",
    objects: [
      { rect: { x, y: 3.75, w: 1.2, h: 0.05, fill: { color: ACCENT } } },
      placeholder("title", { y: 1.2, h: 2.4, fontSize: 40, bold: true, color: INK, valign: "bottom" }),
      placeholder("body", { y: 4, h: 2.4, fontSize: 18, color: MUTED, valign: "top" }),
    ],
  });
  deck.defineSlideMaster({
    title: "Content",
    objects: [
      placeholder("title", { y: 0.35, h: 0.65, fontSize: 26, bold: true, color: ACCENT, valign: "middle" }),
      { text: { text: cutToWidth(xmlSafe(footer), 90), options: { ...small, x, w: w - 1 } } },
    ],
    slideNumber: { ...small, x: x + w - 0.6, w: 0.6, align: "right" },
  });
  const cover = deck.addSlide({ masterName: "Cover" });
  cover.addText(xmlSafe(title), { placeholder: "title" });
  cover.addText(xmlSafe(subtitle ?? " "), { placeholder: "body" });
  return deck;
}

async function addCharts(flow: SlideFlow, charts: DocumentChart[], reserved: number): Promise<void> {
  const drawn = charts.filter((chart) => chart.kind !== "heat");
  if (drawn.length > 0) {
    flow.need(LEAST_FIGURE_HEIGHT + reserved);
    const area = flow.take(flow.room - reserved);
    const w = area.w / drawn.length;
    drawn.forEach((chart, index) => addSlideChart(flow.slide, chart, { ...area, x: area.x + index * w, w }));
  }
  for (const chart of charts.filter((each) => each.kind === "heat")) {
    flow.need(Math.min(LEAST_FIGURE_HEIGHT, 0.9 + 0.3 * chart.rows.labels.length) + reserved);
    flow.addText(chart.title, { fontSize: 14, bold: true });
    await addSlideTable(flow, heatTable(chart), flow.room - reserved, true);
  }
}

/** A figure fills its slide, but for the note that follows it. */
function roomForNote(next?: Block): number {
  if (next?.kind !== "text" || next.style !== "note") return 0;
  const { fontSize } = TEXT.note;
  return Math.min(6, linesOf(next.text, BODY.w, fontSize).length) * lineHeight(fontSize) + GAP + 0.01;
}

export async function writePptx(document: Document): Promise<Uint8Array> {
  const deck = newDeck(document);
  const flow = new SlideFlow(deck, document.title);
  for (const [index, block] of document.blocks.entries()) {
    const reserved = roomForNote(document.blocks[index + 1]);
    if (block.kind === "break") flow.startSlide();
    else if (block.kind === "heading" && block.level !== 2) flow.startSlide(block.text);
    else if (block.kind === "heading") {
      flow.need(1);
      flow.addText(block.text, { fontSize: 16, bold: true });
    } else if (block.kind === "text") flow.addText(block.text, TEXT[block.style ?? "plain"]);
    else if (block.kind === "table") await addSlideTable(flow, block, flow.room - reserved);
    else await addCharts(flow, block.charts, reserved);
  }
  return (await deck.write({ outputType: "uint8array", compression: true })) as Uint8Array;
}
