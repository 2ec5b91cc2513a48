import { andList, countedFamilies, formatCount } from "@/lib/base/format";
import type { Steps } from "@/lib/base/steps";
import { indicesOf } from "@/lib/math/sparse-rows";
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
import { lacking, noteOf, sentences, shareText, without } from "./wording";

export const MOST_OWNERS = 10;
const MOST_NAMED = 3;

export function lackingOwners({ owners, size }: Landscape): string | undefined {
  const known = countGrouped(owners);
  return isCovered(known, size) ? undefined : lacking("an applicant or owner", known, size);
}

export function citationsNote({ citationsFrom }: Landscape): string {
  return citationsFrom === "source"
    ? "A family’s citations are the source’s count for its most cited publication."
    : "Citations are the citing families in your collections, so the true counts are higher.";
}

/** "Acme leads", or "Acme and Bolt lead" where they are level. */
export function firstOf(
  names: string[],
  amounts: ArrayLike<number>,
): { who: string; tied: number; amount: number } {
  const top = highest(amounts, MOST_NAMED, names);
  const amount = amounts[top[0]];
  const tied = countWhere(amounts.length, (value) => amounts[value] === amount);
  const named = top.slice(0, tied).map((value) => names[value]);
  return {
    who: andList(tied > MOST_NAMED ? [...named, `${formatCount(tied - MOST_NAMED)} more`] : named),
    tied,
    amount,
  };
}

function leadText(names: string[], amounts: Float64Array, unit: (amount: number) => string): string {
  const { who, tied, amount } = firstOf(names, amounts);
  return tied > 1 ? `${who} lead with ${unit(amount)} each` : `${who} leads with ${unit(amount)}`;
}

export function* leaders(landscape: Landscape): Steps<Answer> {
  const { size, owners, living, citations } = landscape;
  const missing = lackingOwners(landscape);
  if (missing) return { missing };
  const { names } = owners;
  const top = (amounts: Float64Array): number[] => highest(amounts, MOST_OWNERS, names);
  const [held, alive] = [yield* totals(owners), yield* totals(owners, (family) => living[family])];
  const cited = yield* totals(owners, (family) => citations[family]);
  const citedFamilies = yield* totals(owners, (family) => citations[family] > 0);
  const [hasStatus, hasCitations] = [living, citations].map((values) => isCovered(countKnown(values), size));
  const [showsLiving, showsCited] = [
    hasStatus && top(alive).length > 0,
    hasCitations && top(cited).length > 0,
  ];

  const first = top(held);
  const { tied } = firstOf(names, held);
  const followers = first
    .slice(tied, MOST_NAMED)
    .map((owner) => `${names[owner]} (${formatCount(held[owner])})`);
  const together = countWhere(size, (family) =>
    indicesOf(owners, family).some((owner) => first.includes(owner)),
  );
  return {
    title: "Who leads?",
    sentences: sentences(
      `${leadText(names, held, countedFamilies)}${followers.length > 0 ? `, ahead of ${andList(followers)}` : ""}.`,
      names.length > MOST_OWNERS &&
        `The first ten of ${formatCount(names.length)} owners hold ${shareText(together, size)} of the families.`,
      showsLiving && `By living families, ${leadText(names, alive, formatCount)}.`,
      hasStatus && !showsLiving && "None of the owners has a living family.",
      showsCited && `By citations, ${leadText(names, cited, formatCount)}.`,
    ),
    charts: [
      barsOf("By families", "owner", owners, first, [{ name: "Families", amounts: held }]),
      showsLiving &&
        barsOf("By living families", "owner", owners, top(alive), [
          { name: "Living families", amounts: alive, mark: { living: "1" }, color: 2 },
        ]),
      showsCited &&
        barsOf("By citations", "owner", owners, top(cited), [
          { name: "Citations", amounts: cited, families: citedFamilies, mark: { cited: "1" }, color: 4 },
        ]),
    ].filter((chart) => chart !== false),
    note: noteOf(
      "A jointly owned family counts for each owner.",
      without("known owner", countGrouped(owners), size),
      hasStatus
        ? `A living family has a publication that is in force or pending. ${without("known status", countKnown(living), size)}`.trim()
        : `There is no ranking by living families. ${lacking("a legal status", countKnown(living), size)}`,
      hasCitations
        ? citationsNote(landscape)
        : `There is no ranking by citations. ${lacking("citations", countKnown(citations), size)}`,
    ),
  };
}
