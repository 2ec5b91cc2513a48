import { extent, groups } from "d3-array";
import { andList, countedFamilies } from "@/lib/base/format";
import type { Block, Document } from "@/lib/documents/document";
import { type BriefingItem, computedWords, type Figures, shownWords } from "./briefing";

type Shown = Pick<BriefingItem, "day" | "written" | "outdated"> & { figures: Figures };

function itemBlocks(item: Shown, source: string): Block[] {
  const { title, sentence } = shownWords(item);
  const { charts, note } = item.figures.finding;
  const warning =
    item.outdated &&
    `The text above was written for earlier figures. These say: ${computedWords(item.figures).sentence}`;
  const notes: Block = {
    kind: "text",
    style: "note",
    text: [warning, note, source].filter(Boolean).join(" "),
  };
  const pages = charts.some(({ kind }) => kind === "heat") ? charts.map((chart) => [chart]) : [charts];
  return [
    { kind: "break" },
    { kind: "heading", text: title },
    { kind: "text", style: "lead", text: sentence },
    ...pages.flatMap((some): Block[] => (some.length > 0 ? [{ kind: "charts", charts: some }] : [])),
    notes,
  ];
}

function summary(items: Shown[]): Block[] {
  if (items.length < 2) return [];
  const rows = items.map((item) => {
    const written = item.outdated ? "" : item.written.sentence;
    return [
      { text: [{ text: shownWords(item).title, bold: true }] },
      written || item.figures.finding.sentences[0],
    ];
  });
  return [
    { kind: "heading", text: "In short" },
    { kind: "table", name: "In short", header: ["Question", "Answer"], widths: [1, 2.6], rows },
  ];
}

/** A slide for each chart, after a summary, and a last page on the query, the data and the cleaning. */
export function briefingDocument(title: string, items: Shown[], unanswered: string[] = []): Document {
  const bases = groups(items, ({ day, figures }) => JSON.stringify([day, figures.basis])).map(
    ([, some]) => some,
  );
  const [first, last] = extent(items, ({ day }) => day);
  const days = first === last ? `Figures of ${first}` : `Figures of ${first} to ${last}`;
  const sizes = new Set(items.map(({ figures }) => figures.basis.families));
  const setOf = (item: Shown): string =>
    bases.length > 1 ? `set ${1 + bases.findIndex((some) => some.includes(item))}, ` : "";
  const method = bases.flatMap((some, index) => {
    const { lines } = some[0].figures.basis;
    const earlier = new Set(
      bases.slice(0, index).flatMap(([{ figures }]) => figures.basis.lines.map(String)),
    );
    const used = `Figures of ${some[0].day}, for: ${andList(some.map((item) => `“${shownWords(item).title}”`))}.`;
    const own = lines.filter((line) => !earlier.has(String(line)));
    const heading = [`Set ${index + 1}`, own.length < lines.length ? `${used} As above, except:` : used];
    if (bases.length === 1) return lines;
    return [own.length > 0 ? heading : [heading[0], `${used} Otherwise as above.`], ...own];
  });
  if (unanswered.length > 0) method.push(["Not answered", unanswered.join(" ")]);
  return {
    title,
    subtitle: ["Patent landscape", ...(sizes.size === 1 ? [...sizes].map(countedFamilies) : []), days].join(
      " · ",
    ),
    footer: `${title} · ${days}`,
    landscape: true,
    blocks: [
      ...summary(items),
      ...items.flatMap((item) =>
        itemBlocks(
          item,
          `Base: ${setOf(item)}${countedFamilies(item.figures.basis.families)}, on ${item.day}.`,
        ),
      ),
      { kind: "break" },
      { kind: "heading", text: "The query, the data and the cleaning" },
      {
        kind: "table",
        name: "Method",
        header: ["Item", "How it was done"],
        widths: [1, 6],
        rows: method.map(([heading, text]) => [{ text: [{ text: heading, bold: true }] }, text]),
      },
    ],
  };
}
