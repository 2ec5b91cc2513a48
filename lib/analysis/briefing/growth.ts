import { greatest, range, sum } from "d3-array";
import { countedFamilies, formatCount } from "@/lib/base/format";
import { markQuery } from "./family-mark";
import type { Answer } from "./finding";
import { countWhere, type Landscape } from "./landscape";
import {
  isWithin,
  monthName,
  monthOf,
  type Periods,
  UNPUBLISHED_MONTHS,
  type Years,
  yearsText,
} from "./periods";
import { changeText, differBeyondChance, lacking, noteOf, sentences, without } from "./wording";

const USUAL_YEARS = 20;
const MOST_YEARS = 45;
/** A rise or a fall of less than this is called level, however many families there are. */
const LEAST_CHANGE = 0.1;
/** Beyond this, late publication makes years look thin that the 18 months do not cover. */
const LONG_LAG_MONTHS = 24;

export function lackingDates({ size, filingYears }: Landscape): string {
  return lacking(
    "a filing or priority date",
    countWhere(size, (family) => filingYears[family]),
    size,
  );
}

/** The last twenty complete years, or as many as hold most of an older field, without an empty stretch before them. */
function shownYears(counts: Map<number, number>, { complete, reach }: Periods): number[] {
  const years = [...counts.keys()].sort((one, other) => one - other);
  const total = sum(counts.values());
  const reaching = (share: number): number => {
    let passed = 0;
    return years.find((year) => (passed += counts.get(year) ?? 0) > share * total) ?? years[0];
  };
  const last = Math.max(complete[1], Math.min(years[years.length - 1], Math.floor(monthOf(reach[1]) / 12)));
  const start = Math.max(
    last - MOST_YEARS,
    reaching(0.01),
    Math.min(complete[1] - USUAL_YEARS + 1, reaching(0.4)),
  );
  const first = years.find((year) => year >= start) ?? years[0];
  return range(Math.min(first, last), last + 1);
}

function trend(count: (years: Years) => number, { compared }: Periods): string {
  if (!compared) return "It is too early to say: the records cover fewer than two complete years of filings.";
  const { earlier, recent } = compared;
  const [before, after] = [count(earlier), count(recent)];
  if (before + after === 0) return `No: no family was first filed in ${yearsText([earlier[0], recent[1]])}.`;
  const figures = `${countedFamilies(after)} ${after === 1 ? "was" : "were"} first filed in ${yearsText(recent)}, against ${formatCount(before)} in ${yearsText(earlier)}`;
  if (Math.abs(after - before) < LEAST_CHANGE * before) return `Filing is level: ${figures}.`;
  if (!differBeyondChance(before, after)) return `No clear trend: ${figures}, which could be chance.`;
  return `${after > before ? "Yes" : "No, it is shrinking"}: ${figures} (${changeText(before, after)}).`;
}

export function growth(landscape: Landscape): Answer {
  const { size, filingYears, periods, lagMonths } = landscape;
  if (!periods) return { missing: lackingDates(landscape) };
  const counts = new Map<number, number>();
  for (const year of filingYears) if (year > 0) counts.set(year, (counts.get(year) ?? 0) + 1);
  const inYear = (year: number): number => counts.get(year) ?? 0;
  const count = (span: Years): number => sum(counts, ([year, amount]) => (isWithin(year, span) ? amount : 0));
  const { complete, compared, reach, isLimited } = periods;
  const years = shownYears(counts, periods);
  const series = [true, false].map((isComplete) => {
    const values = years.map((year) => (isWithin(year, complete) === isComplete ? inYear(year) : 0));
    return {
      name: isComplete ? "Complete years" : "Incomplete years, left out of every rate",
      color: isComplete ? 0 : ("faint" as const),
      values,
      hrefs: years.map((year, at) => markQuery({ from: year, to: year }, values[at])),
    };
  });
  const peak = greatest(
    [...counts.keys()]
      .filter((year) => isWithin(year, complete))
      .sort()
      .reverse(),
    inYear,
  );
  const isPastPeak =
    peak !== undefined && peak < complete[1] && differBeyondChance(inYear(peak), inYear(complete[1]));
  const isFalling = compared !== undefined && count(compared.recent) < count(compared.earlier);
  const lateness =
    lagMonths > LONG_LAG_MONTHS &&
    `Half of these families first appear ${Math.round(lagMonths)} months or more after their first filing, so the last complete years may rise too.`;
  const earlier = count([1, years[0] - 1]);
  return {
    title: "Is it growing?",
    sentences: sentences(
      trend(count, periods),
      isPastPeak && `Filing peaked in ${peak}, with ${countedFamilies(inYear(peak))}.`,
      peak === complete[1] && compared && `${peak}, the last complete year, is the highest so far.`,
      isFalling && lateness,
    ),
    charts: [
      {
        kind: "columns",
        title: "Families by year of first filing",
        categories: { title: "Year of first filing", labels: years.map(String) },
        value: "Families",
        series,
      },
    ],
    note: noteOf(
      isLimited
        ? `Within the search’s dates, only ${yearsText(complete)} can be complete.`
        : `The records reach to ${monthName(monthOf(reach[1]))}, and applications stay unpublished for ${UNPUBLISHED_MONTHS} months, so the years after ${complete[1]} are incomplete.`,
      !isLimited &&
        years[0] < complete[0] &&
        `So are those before ${complete[0]}, since the records begin in ${monthName(monthOf(reach[0]))}.`,
      !isFalling && lateness,
      earlier > 0 &&
        `${countedFamilies(earlier)} from before ${years[0]} ${earlier === 1 ? "is" : "are"} not drawn.`,
      without("filing or priority date", sum(counts.values()), size),
    ),
  };
}
