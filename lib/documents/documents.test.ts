import { read, utils } from "@e965/xlsx";
import fc from "fast-check";
import { expect, it } from "vitest";
import { awkwardDocument, bytesOf, unzipped } from "@/test/documents";
import { wrapLines } from "./text-width";
import { writeDocument } from "./write-document";

const written = async (format, document = awkwardDocument()) =>
  bytesOf(await writeDocument(document, format));
const slidesOf = (parts) => Object.keys(parts).filter((path) => /slides\/slide\d+\.xml$/.test(path));

it.each(["docx", "pptx"])("writes %s with native charts, and with text as text", async (format) => {
  const parts = await unzipped(await written(format));
  const charts = Object.keys(parts).filter((path) => /charts\/chart\d+\.xml$/.test(path));
  expect(charts).toHaveLength(4);
  expect(Object.keys(parts).filter((path) => path.endsWith(".xlsx"))).toHaveLength(4);
  expect(parts[charts[0]]).toContain("<c:v>1234</c:v>");
  const xml = Object.entries(parts).flatMap(([path, text]) => (path.endsWith(".xml") ? text : []));
  expect(xml.join("")).toContain("&lt;script&gt;");
  expect(xml.join("")).not.toContain("<script>");
  expect(xml.join("")).not.toContain("\x07");
});

it("turns all of Word's pages if the document says so", async () => {
  const { "word/document.xml": body } = await unzipped(
    await written("docx", { ...awkwardDocument(), landscape: true }),
  );
  expect(body.match(/w:orient="\w+"/g)).toEqual(['w:orient="landscape"', 'w:orient="landscape"']);
});

it("carries long text, long tables and a tall cell over slides, and loses no word", async () => {
  const words = (stem, count) => Array.from({ length: count }, (_, index) => `${stem}${index}x`);
  const [text, cell, rows] = [words("a", 900), words("b", 900), words("c", 60)];
  const blocks = [
    { kind: "text", text: text.join(" ") },
    { kind: "table", header: ["One", "Two"], rows: [["", cell.join(" ")], ...rows.map((row) => [row, ""])] },
  ];
  const parts = await unzipped(await written("pptx", { title: "Long", blocks } as never));
  const slides = slidesOf(parts).map((path) => parts[path].replace(/<[^>]+>/g, " "));
  expect(slides.length).toBeGreaterThan(6);
  expect(slides.join("").match(/\b[abc]\d+x/g)).toEqual([...text, ...cell, ...rows]);
});

it("gives each table and chart a sheet of its own name, and runs no formula", async () => {
  const book = read(await written("xlsx"));
  expect(book.SheetNames).toEqual(["Filings", "Owners", "Owners (2)", "Gaps", "Map", "Matrix", "About"]);
  expect(utils.sheet_to_json(book.Sheets.Matrix, { header: 1 })[1]).toEqual([
    "=1+1",
    "Disclosed\nClaim 3",
    1200,
  ]);
  expect(book.Sheets.Matrix.A2.f).toBeUndefined();
});

it("prints text as text, in the footer's style sheet too", async () => {
  const html = (await written("html")).toString();
  expect(html).not.toContain("<script>");
  expect(html.match(/<\/style>/g)).toHaveLength(1);
  expect(html.match(/<svg /g)).toHaveLength(4);
});

it("wraps any text into lines that join up again", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "-", " ", "\n", "\t", "語", "😀") });
  fc.assert(
    fc.property(text, fc.integer({ min: 1, max: 9 }), (one, width) => wrapLines(one, width).join("") === one),
    { seed: 1 },
  );
});
