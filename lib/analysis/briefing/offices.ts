import { sum } from "d3-array";
import { andList, countedFamilies, formatCount } from "@/lib/base/format";
import type { Steps } from "@/lib/base/steps";
import { rowLength } from "@/lib/math/sparse-rows";
import { barsOf } from "./bars";
import type { Answer } from "./finding";
import {
  countGrouped,
  countKnown,
  countWhere,
  highest,
  isCovered,
  type Landscape,
  totals,
} from "./landscape";
import { lacking, noteOf, sentences, shareText } from "./wording";

const MOST_OFFICES = 12;
/** Sources count a family's members in slightly different ways, so a few may be unaccounted for. */
const NEARLY_ALL = 0.9;

export function* protection(landscape: Landscape): Steps<Answer> {
  const { size, offices, livingOffices, living, sizes, listed } = landscape;
  const known = countGrouped(offices);
  if (!isCovered(known, size)) return { missing: lacking("publication numbers", known, size) };
  const [held, alive] = [yield* totals(offices), yield* totals(livingOffices)];
  const [shown, shownAlive] = [held, alive].map((amounts) => highest(amounts, MOST_OFFICES, offices.names));
  const [named, all] = [sum(listed), sum(sizes)];
  const isWhole = named >= NEARLY_ALL * all;
  const showsLiving = isCovered(countKnown(living), size) && shownAlive.length > 0;
  const abroad = countWhere(size, (family) => rowLength(offices, family) > 1);
  const leading = shown.slice(0, 3).map((office, place) => {
    const share = shareText(held[office], size);
    return `${offices.names[office]} (${place > 0 ? share : `${isWhole ? "" : "at least "}${share} of the families`})`;
  });
  return {
    title: "Where is it protected?",
    sentences: sentences(
      `${leading.length > 1 ? "The leading offices are" : "The only office is"} ${andList(leading)}.`,
      isWhole &&
        abroad > 0 &&
        `${countedFamilies(abroad)} (${shareText(abroad, size)}) went to more than one office.`,
      !isWhole &&
        `These are lower bounds: the records name only ${formatCount(named)} of the families’ ${formatCount(all)} publications.`,
    ),
    charts: [
      barsOf(`Families published at each office${isWhole ? "" : ", at least"}`, "office", offices, shown, [
        { name: "Families", amounts: held },
      ]),
      showsLiving &&
        barsOf("Known to be in force or pending there", "office", offices, shownAlive, [
          { name: "Families", amounts: alive, mark: { living: "1" }, color: 2 },
        ]),
    ].filter((chart) => chart !== false),
    note: noteOf(
      "A family counts at the office of each of its members, also those that the search did not find or that a record only lists.",
      !isWhole && "For whole families, import an export with the field “family members”.",
      offices.terms.includes("WO") && "A PCT application keeps options open, and protects nothing by itself.",
      showsLiving
        ? "A status is known only for imported publications."
        : "Without a legal status, the records do not say what is still in force.",
    ),
  };
}
