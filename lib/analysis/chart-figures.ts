import { greatest, max } from "d3-array";
import { andList, formatCount } from "@/lib/base/format";
import type { DocumentChart, HeatChart, SeriesChart } from "@/lib/documents/chart";
import type { SeriesColor } from "@/lib/documents/palette";
import type { ChartForm } from "./analysis-view";
import { attributeLabel, isYear } from "./attributes";
import type { Finding } from "./briefing/finding";
import { type Bucket, isRemainder, OTHERS, UNKNOWN } from "./buckets";
import { type ChartAxis, type PatentChart, placeQuery } from "./chart";
import type { ChartCell } from "./cross-tabulate";

/** What each form of chart is drawn from. */
export interface ChartMarks extends PatentChart {
  title: string;
  /** "Families" or "Publications". */
  unit: string;
}

export function chartMarks(chart: PatentChart, families: boolean): ChartMarks {
  const unit = families ? "Families" : "Publications";
  const title = `${unit} by ${andList(chart.axes.map(({ attribute }) => attributeLabel(attribute).toLowerCase()))}`;
  return { ...chart, title, unit };
}

export function categoriesOf({ attribute, buckets }: ChartAxis): SeriesChart["categories"] {
  return { title: attributeLabel(attribute), labels: buckets.map(({ label }) => label) };
}

export function bucketsAt({ axes }: PatentChart, at: number[]): Bucket[] {
  return at.map((index, axis) => axes[axis].buckets[index]);
}

/** What to add to the address of the chart's marks. */
export function cellQuery(chart: PatentChart, { at, patents }: ChartCell): string {
  return `${placeQuery(bucketsAt(chart, at).map(({ key }) => key))}&count=${patents}`;
}

export function bucketColor({ key }: Pick<Bucket, "key">, index: number): SeriesColor {
  if (key === OTHERS) return "grey";
  return key === UNKNOWN ? "faint" : index;
}

function isRemainderCell(chart: PatentChart, at: number[]): boolean {
  return bucketsAt(chart, at).some(isRemainder);
}

/** The top of a scale of colour or size. "Others" and "Unknown" would otherwise flatten every named value. */
export function largestNamed(chart: PatentChart, cells: ChartCell[]): number {
  const named = cells.filter(({ at }) => !isRemainderCell(chart, at));
  return max(named.length > 0 ? named : cells, (cell) => cell.patents) ?? 1;
}

/** Of the first two attributes. With a third, of one of its values, on the scale of them all. */
export function heatFigure(marks: ChartMarks, panel?: number): HeatChart {
  const [columns, rows, panels] = marks.axes.map(categoriesOf);
  const largest = largestNamed(marks, marks.cells);
  return {
    kind: "heat",
    title: panel === undefined ? marks.title : `${panels.title}: ${panels.labels[panel]}`,
    rows,
    columns,
    value: marks.unit,
    cells: marks.cells
      .filter(({ at }) => at[2] === panel)
      .map((cell) => ({
        column: cell.at[0],
        row: cell.at[1],
        value: cell.patents,
        strength: Number(Math.min(1, cell.patents / largest).toFixed(3)),
        neutral: isRemainderCell(marks, cell.at.slice(0, 2)),
        href: cellQuery(marks, cell),
      })),
  };
}

function seriesFigure(marks: ChartMarks, form: ChartForm): SeriesChart {
  const [across] = marks.axes;
  // A line has no place for a bucket of many years, or of none.
  const buckets = across.buckets.filter((bucket) => form !== "lines" || /^\d/.test(bucket.label));
  const series = (marks.axes.at(1)?.buckets ?? [{ key: "", label: marks.unit }]).map((bucket, index) => ({
    name: bucket.label,
    color: bucketColor(bucket, index),
    values: buckets.map(() => 0),
    hrefs: buckets.map((): string | null => null),
  }));
  for (const cell of marks.cells) {
    const { values, hrefs } = series[cell.at[1] ?? 0];
    const place = buckets.indexOf(across.buckets[cell.at[0]]);
    if (place >= 0) [values[place], hrefs[place]] = [cell.patents, cellQuery(marks, cell)];
  }
  const kind = form === "lines" ? "lines" : isYear(across.attribute) ? "columns" : "bars";
  return {
    kind,
    title: marks.title,
    categories: categoriesOf({ ...across, buckets }),
    value: marks.unit,
    series,
  };
}

/** One chart, or with three attributes a heat map for each value of the third. */
export function chartFigures(marks: ChartMarks, form: ChartForm): DocumentChart[] {
  if (marks.axes.length > 2)
    return marks.axes[2].buckets
      .map((_, panel) => heatFigure(marks, panel))
      .filter(({ cells }) => cells.length > 0);
  return [form === "heat" ? heatFigure(marks) : seriesFigure(marks, form)];
}

/** One's own chart, as an item of a briefing. */
export function chartFinding(marks: ChartMarks, form: ChartForm): Finding {
  const isOwnPair = (cell: ChartCell): boolean =>
    marks.axes[0].attribute === marks.axes.at(1)?.attribute && cell.at[0] === cell.at[1];
  const named = marks.cells.filter((cell) => !isRemainderCell(marks, cell.at) && !isOwnPair(cell));
  const top = greatest(named, (cell) => cell.patents);
  const place = top && andList(bucketsAt(marks, top.at).map(({ label }) => label));
  return {
    title: marks.title,
    sentences: [
      top
        ? `The highest count is for ${place}: ${formatCount(top.patents)}.`
        : "No patent has a named value of each attribute.",
    ],
    charts: chartFigures(marks, form),
    note: [
      "A patent with several values counts under each.",
      ...(marks.axes.some(({ attribute }) => attribute === "filed" || attribute === "priority")
        ? ["The last 18 months of filings are incomplete, since applications stay unpublished for that long."]
        : []),
    ].join(" "),
  };
}
