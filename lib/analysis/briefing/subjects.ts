import { greatest, least } from "d3-array";
import { countedFamilies, formatCount } from "@/lib/base/format";
import type { Steps } from "@/lib/base/steps";
import { barsOf, comparedMeasures, type Measure } from "./bars";
import type { Answer } from "./finding";
import { countGrouped, countWhere, highest, type Landscape, type Subjects, totals } from "./landscape";
import { isWithin } from "./periods";
import { changeText, differBeyondChance, noteOf, sentences, shareText } from "./wording";

export const MOST_SUBJECTS = 12;
export const NO_SUBJECTS =
  "It needs a project’s categories, or enough families with a title or an abstract to find clusters.";
/** Added to both counts of a rate, so that a rise from 1 to 4 does not beat one from 50 to 150. */
const STEADYING = 5;

export const quoted = (name: string): string => `“${name}”`;

export function subjectsNote({ kind, guessed }: Subjects): string {
  return kind === "categories"
    ? `Subjects are the project’s categories${guessed ? `, with a machine’s guess for ${countedFamilies(guessed)}` : ""}.`
    : "Subjects are clusters that were found and named by machine, from wording and classes.";
}

function growthSentences(
  { names }: Subjects,
  shown: number[],
  [before, after]: Measure[],
  overall: string,
): string[] {
  const rate = (subject: number): number =>
    (after.amounts[subject] + STEADYING) / (before.amounts[subject] + STEADYING);
  const changed = shown.filter((subject) =>
    differBeyondChance(before.amounts[subject], after.amounts[subject]),
  );
  const [fastest, slowest] = [
    greatest(
      changed.filter((one) => rate(one) > 1),
      rate,
    ),
    least(
      changed.filter((one) => rate(one) < 1),
      rate,
    ),
  ];
  const figures = (subject: number): string =>
    `from ${formatCount(before.amounts[subject])} to ${formatCount(after.amounts[subject])}`;
  return sentences(
    fastest !== undefined &&
      `${quoted(names[fastest])} grew most strongly, ${figures(fastest)} (${changeText(before.amounts[fastest], after.amounts[fastest])}; the whole set: ${overall}).`,
    slowest !== undefined && `${quoted(names[slowest])} shrank most, ${figures(slowest)}.`,
    changed.length === 0 && `None changed by more than chance between ${before.name} and ${after.name}.`,
  );
}

export function* makeUp(landscape: Landscape, subjects?: Subjects): Steps<Answer> {
  if (!subjects) return { missing: NO_SUBJECTS };
  const { size, filingYears, periods } = landscape;
  const { names } = subjects;
  const held = yield* totals(subjects);
  const shown = highest(held, MOST_SUBJECTS, names);
  const [largest, second] = shown;
  const compared = periods?.compared;
  const measures = compared && (yield* comparedMeasures(landscape, subjects, compared));
  const [before, after] = (compared ? [compared.earlier, compared.recent] : []).map((years) =>
    countWhere(size, (family) => isWithin(filingYears[family], years)),
  );
  const sized = (subject: number): string =>
    `${quoted(names[subject])} (${countedFamilies(held[subject])}, ${shareText(held[subject], size)})`;
  const [outside, hidden] = [
    size - countGrouped(subjects),
    countWhere(held.length, (subject) => held[subject]) - shown.length,
  ];
  return {
    title: "What is it made of?",
    sentences: sentences(
      shown.length > 1
        ? `The largest subjects are ${sized(largest)} and ${sized(second)}.`
        : `The only subject is ${sized(largest)}.`,
      outside > size / 2 && `Most families (${shareText(outside, size)}) are in none.`,
      ...(measures ? growthSentences(subjects, shown, measures, changeText(before, after)) : []),
    ),
    charts: [
      barsOf("Size", "subject", subjects, shown, [{ name: "Families", amounts: held }]),
      ...(measures ? [barsOf("Growth, by first filing", "subject", subjects, shown, measures)] : []),
    ],
    note: noteOf(
      subjectsNote(subjects),
      subjects.indices.length > size - outside && "A family can have several.",
      outside > 0 && `${countedFamilies(outside)} ${outside === 1 ? "is" : "are"} in none.`,
      hidden > 0 && `The ${formatCount(hidden)} smallest are not drawn.`,
      !measures && "Their growth needs two complete years of filing dates.",
    ),
  };
}
