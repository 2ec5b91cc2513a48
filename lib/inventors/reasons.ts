import { counted, countedFamilies, formatCount } from "@/lib/base/format";
import { RECENT_YEARS } from "./parameters";
import type { RecordParts, TrackRecord } from "./track-record";

/** Words, or a count that opens that part of the record. */
export type Phrase = string | { text: string; part: keyof RecordParts<unknown> };

export interface Trend {
  /** Absent where there is nothing to remark on. */
  label?: "Newcomer" | "Rising" | "Gone quiet";
  phrases: Phrase[];
}

const MOST_EARLIER_EMPLOYERS = 2;
/** Recent output must be this many times that of the years before. */
const RISE = 2;

export function yearSpan(first?: number, last?: number): string {
  return first === last ? String(first ?? "") : `${first}–${last}`;
}

export function plainPhrases(phrases: Phrase[]): string {
  return phrases.map((phrase) => (typeof phrase === "string" ? phrase : phrase.text)).join("");
}

/** How much they have filed, how often they were named first, and how often it is cited. */
export function outputReasons(record: TrackRecord): Phrase[] {
  const { families, inventions, first, ordered, citations } = record;
  const all: Phrase = { text: countedFamilies(families), part: "families" };
  const phrases: Phrase[] =
    inventions < families
      ? [{ text: counted(inventions, "invention"), part: "inventions" }, " in ", all]
      : [all];
  if (first > 0) {
    phrases.push(", named first on ");
    phrases.push({ text: formatCount(first), part: "first" });
    if (ordered < families)
      phrases.push(" of the ", { text: formatCount(ordered), part: "ordered" }, " in a known order");
  } else if (ordered === families) phrases.push(", never named first");
  if (citations !== undefined)
    phrases.push(
      citations > 0 ? `, cited ${citations === 1 ? "once" : counted(citations, "time")}` : ", not yet cited",
    );
  return [...phrases, "."];
}

/** The last year's filings are mostly unpublished, so silence counts only from a year before the recent ones. */
export const firstActiveYear = (recentFrom: number): number => recentFrom - 1;

export function trendOf({ years, recent, before, recentFrom }: TrackRecord, isNew: boolean): Trend {
  const last = years.at(-1);
  if (last === undefined) return { phrases: [] };
  if (last < firstActiveYear(recentFrom)) return { label: "Gone quiet", phrases: [`Last filed in ${last}.`] };
  if (isNew) return { label: "Newcomer", phrases: [`First filed in ${years[0]}.`] };
  if (recent === 0) {
    const isRepeat = last >= recentFrom;
    return { phrases: [`Last filed in ${last}${isRepeat ? ", on an earlier priority" : ""}.`] };
  }
  return {
    label: recent >= 2 && recent >= RISE * before ? "Rising" : undefined,
    phrases: [
      { text: `${formatCount(recent)} new`, part: "recent" },
      ` since ${recentFrom}, against `,
      before > 0 ? { text: formatCount(before), part: "before" } : "none",
      ` in ${yearSpan(recentFrom - RECENT_YEARS, recentFrom - 1)}.`,
    ],
  };
}

export function employerText({ employers: [present, ...others] }: TrackRecord): string {
  if (!present) return "No employer on record";
  const named = others.slice(0, MOST_EARLIER_EMPLOYERS);
  if (named.length === 0) return present.name;
  const word = named.every(({ lastYear }) => lastYear < present.firstYear) ? "earlier" : "also";
  return `${present.name}; ${word} ${named.map(({ name }) => name).join(", ")}`;
}

/** All the reasons as text, for a file. */
export function reasonsText(lead: { record: TrackRecord; isNew: boolean }): string {
  const { label, phrases } = trendOf(lead.record, lead.isNew);
  return [plainPhrases(outputReasons(lead.record)), label && `${label}.`, plainPhrases(phrases)]
    .filter(Boolean)
    .join(" ");
}

export function teamName([head, ...others]: { name: string }[], size: number = others.length + 1): string {
  if (size === 1) return head.name;
  return size === 2 ? `${head.name} and ${others[0].name}` : `${head.name} and ${counted(size - 1, "other")}`;
}
