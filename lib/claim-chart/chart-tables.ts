import { range } from "d3-array";
import type { Run, StyledCell, TableBlock } from "@/lib/documents/document";
import { FILLS } from "@/lib/documents/palette";
import type { SheetPicture } from "@/lib/formats/write/xlsx-parts";
import {
  CELL_LABELS,
  type CellState,
  cellState,
  type ChartReference,
  ELIGIBILITY_NOTES,
  isCurrent,
  mappingsOf,
  placesCited,
  referenceLabel,
} from "./chart";
import { FINDING_LABELS, type Mapping } from "./mapping";
import { outdatedNote, placeLabel, type Quotation, quotedText } from "./quotation";
import { pngSize } from "./region-picture";
import type { Feature } from "./subject";

const STATE_FILLS: Partial<Record<CellState, string>> = {
  disclosed: FILLS.green,
  partly: FILLS.amber,
  disputed: FILLS.red,
  absent: FILLS.grey,
};

const featureCell = ({ label, text }: Feature): StyledCell => ({
  text: [{ text: `${label} `, bold: true }, text],
});

function stateCell(state: CellState, places = ""): StyledCell {
  const label: Run = { text: CELL_LABELS[state], bold: state !== "open", muted: state === "open" };
  return { text: places ? [label, { text: `\n${places}`, muted: true }] : [label], fill: STATE_FILLS[state] };
}

function citation({ place, outdated }: Quotation): string {
  return outdated ? `${placeLabel(place)}, ${outdatedNote(place)}` : placeLabel(place);
}

/** The PNGs of cited regions, by id. */
export type Pictures = Map<string, Uint8Array>;

/** A region is drawn at twice the size at which it is shown, so that it prints sharply. */
function imageOf({ text, region }: Quotation, pictures: Pictures): SheetPicture | undefined {
  const bytes = region && pictures.get(region.picture);
  const size = bytes && pngSize(bytes);
  return (
    size && {
      format: "png",
      bytes,
      width: size.width / 2,
      height: size.height / 2,
      description: text,
    }
  );
}

function findingOf(mapping: Mapping, feature: Feature): string {
  const earlier = isCurrent(mapping, feature) ? "" : `, on the earlier wording “${mapping.wording}”`;
  return FINDING_LABELS[mapping.finding] + earlier;
}

export function referencesTable(references: ChartReference[]): TableBlock {
  return {
    kind: "table",
    name: "References",
    header: [
      "Ref.",
      "Category",
      "Publication",
      "Title",
      "Owner or authors",
      "Published",
      "First filed",
      "Remark",
    ],
    widths: [2, 3, 5, 10, 6, 3.5, 3.5, 6],
    rows: references.map(({ category, name, title, owner, published, filed, eligibility }, position) => [
      referenceLabel(position),
      { text: [{ text: category ?? "–", bold: true }] },
      name,
      title,
      owner,
      published,
      filed,
      ELIGIBILITY_NOTES[eligibility],
    ]),
  };
}

/** The matrix, as tables of at most `most` references each. */
export function matrixTables(features: Feature[], references: ChartReference[], most: number): TableBlock[] {
  const width = Math.ceil(references.length / Math.ceil(references.length / most));
  return range(0, references.length, width).map((from) => {
    const some = references.slice(from, from + width);
    const headings = some.map(
      ({ name, category }, index) =>
        `${referenceLabel(from + index)}${category ? ` (${category})` : ""}\n${name}`,
    );
    return {
      kind: "table",
      name: "Chart",
      header: ["Feature", ...headings],
      widths: [2.5, ...some.map(() => 1)],
      rows: features.map((feature) => [
        featureCell(feature),
        ...some.map((reference) => stateCell(cellState(reference, feature), placesCited(reference, feature))),
      ]),
    };
  });
}

/** One reference's findings, feature by feature, for reading on paper. */
export function evidenceTable(
  features: Feature[],
  reference: ChartReference,
  pictures: Pictures,
): TableBlock {
  const assessed = features.filter((feature) => mappingsOf(reference, feature).length > 0);
  const rows = assessed.flatMap((feature): StyledCell[][] => {
    const state = cellState(reference, feature);
    const lines = mappingsOf(reference, feature).flatMap((mapping): Run[][] => {
      const isPlain = state !== "disputed" && isCurrent(mapping, feature);
      const author = isPlain ? mapping.name : `${mapping.name}: ${findingOf(mapping, feature)}`;
      return [
        ...mapping.quotations.map((one) => [
          { text: `${quotedText(one)} ` },
          { text: `(${citation(one)})`, bold: true },
        ]),
        [
          ...(mapping.comment ? [{ text: `${mapping.comment} `, italic: true }] : []),
          { text: `— ${author}`, muted: true },
        ],
      ];
    });
    const regions = mappingsOf(reference, feature).flatMap(({ quotations }) =>
      quotations.filter(({ region }) => region),
    );
    return [
      [
        featureCell(feature),
        stateCell(state),
        {
          text: lines.flatMap((runs, at) => (at > 0 ? ["\n", ...runs] : runs)),
          image: regions.length === 1 ? imageOf(regions[0], pictures) : undefined,
        },
      ],
      // A cell holds one picture, so several get a row each.
      ...(regions.length > 1 ? regions : []).map((one) => [
        { text: [{ text: `${feature.label}, continued`, muted: true }] },
        { text: "", fill: STATE_FILLS[state] },
        { text: [`${one.text} `, { text: `(${citation(one)})`, bold: true }], image: imageOf(one, pictures) },
      ]),
    ];
  });
  return {
    kind: "table",
    header: ["Feature", "Finding", "Quotations and comments"],
    widths: [5, 2, 10],
    rows,
  };
}

/** Every quotation as a row of its own, for sorting and filtering. A finding without one has a row too. */
export function quotationsTable(
  features: Feature[],
  references: ChartReference[],
  pictures: Pictures,
): TableBlock {
  const rows = references.flatMap((reference, position) =>
    features.flatMap((feature) =>
      mappingsOf(reference, feature).flatMap((mapping) =>
        (mapping.quotations.length > 0 ? mapping.quotations : [undefined]).map((quotation) => [
          `${referenceLabel(position)} ${reference.name}`,
          featureCell(feature),
          { text: findingOf(mapping, feature), fill: STATE_FILLS[mapping.finding] },
          quotation && { text: quotation.text, image: imageOf(quotation, pictures) },
          quotation && citation(quotation),
          mapping.comment,
          mapping.name,
        ]),
      ),
    ),
  );
  const header = ["Reference", "Feature", "Finding", "Quotation", "Place", "Comment", "By"];
  return { kind: "table", name: "Quotations", header, widths: [4, 8, 3, 12, 3, 7, 3], rows };
}
