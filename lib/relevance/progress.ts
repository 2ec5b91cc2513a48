import { counted, countedFamilies, formatCount } from "@/lib/base/format";
import { evenlySpaced } from "@/lib/math/evenly-spaced";
import { TARGET_PERCENT } from "./stopping";

const MOST_POINTS = 120;
/** With fewer verdicts of either kind, probabilities rest mostly on the prior. */
export const ENOUGH_OF_EACH = 10;

/** How far the screening of one set has come. A find is any verdict but an undisputed "no". */
export interface Progress {
  total: number;
  /** Judged one by one, and the finds among them. */
  read: number;
  found: number;
  /** Judged in bulk or from a sheet, and the finds among them. */
  inBulk: number;
  foundInBulk: number;
  curve: [read: number, found: number][];
  /** The sum of the estimates of the rest. Absent while there is no model, and for too large a set. */
  remaining?: number;
  /** There are too few verdicts of one kind to trust the estimates. */
  rough: boolean;
  mayStop: boolean;
  pValue: number;
  /** The test passes, but on families that were less likely than those that are left. */
  unfair: boolean;
  /** The verdicts of "no" in a row that would allow a stop. */
  furtherNeeded: number;
  /** The share of the relevant that has been found with 95% confidence. */
  supportedPercent: number;
}

export function findsCurve(read: readonly boolean[]): Progress["curve"] {
  const found = new Int32Array(read.length + 1);
  read.forEach((relevant, at) => (found[at + 1] = found[at] + Number(relevant)));
  const places = new Set([0, ...evenlySpaced(read.length, MOST_POINTS), read.length]);
  return Array.from(places, (place) => [place, found[place]]);
}

export function unreadCount({ total, read, inBulk }: Progress): number {
  return total - read - inBulk;
}

export function describeRemaining({ remaining, rough }: Progress): string | undefined {
  if (remaining === undefined) return undefined;
  const rounded = formatCount(Number(Math.round(remaining).toPrecision(rough ? 1 : 2)));
  return `${rough ? "very roughly" : "roughly"} ${rounded}`;
}

export function describeRead(progress: Progress, label: string): string {
  const { total, read, found, inBulk, foundInBulk } = progress;
  const bulk = `${formatCount(inBulk)} more had their verdicts set in bulk, ${formatCount(foundInBulk)} of them as possibly or certainly relevant.`;
  return [
    `Of ${countedFamilies(total)} in “${label}”, ${formatCount(read)} ${read === 1 ? "was" : "were"} judged one by one, and ${formatCount(found)} of those found relevant, maybe or disputed.`,
    ...(inBulk > 0 ? [bulk] : []),
    `${counted(unreadCount(progress), "family has", "families have")} no verdict.`,
  ].join(" ");
}

/** What the verdicts support, for a report. */
export function describeSupport(progress: Progress): string {
  const { mayStop, unfair, pValue, supportedPercent, inBulk } = progress;
  if (unreadCount(progress) === 0) return "Every family of the set has a verdict.";
  const test = "the stopping test of Callaghan and Müller-Hansen, 2020";
  if (unfair) {
    return `This supports no claim that the screening is complete: the families that were read last were less likely to be relevant than those that are left, so ${test}, does not apply.`;
  }
  const chance = pValue < 0.001 ? "p < 0.001" : `p = ${(Math.floor(1000 * pValue) / 1000).toFixed(3)}`;
  const given = inBulk > 0 ? " It takes the verdicts in bulk to be right." : "";
  if (mayStop) {
    return `With 95% confidence, at least ${TARGET_PERCENT}% of the set’s relevant families have been found (${test}; ${chance}). That says nothing of patents outside the set.${given}`;
  }
  const lesser =
    supportedPercent > 0
      ? ` With 95% confidence, at least ${supportedPercent}% have been found.${given}`
      : "";
  return `This does not yet show that ${TARGET_PERCENT}% of the set’s relevant families have been found (${test}).${lesser}`;
}
