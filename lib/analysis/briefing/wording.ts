import { countedFamilies, formatCount, formatPercent } from "@/lib/base/format";

/** A share that is neither nothing nor everything is never rounded to either. */
export function shareText(part: number, whole: number): string {
  const share = part / whole;
  if (part > 0 && share < 0.0005) return "under 0.1%";
  if (part < whole && share >= 0.995) return "over 99%";
  return part > 0 && share < 0.095 ? `${(100 * share).toFixed(1)}%` : formatPercent(share);
}

/** "up 40%", "down 12%", "2.7 times as many". */
export function changeText(before: number, after: number): string {
  if (before === after) return "unchanged";
  if (before === 0) return "up from none";
  if (after >= 2 * before) return `${(after / before).toFixed(1)} times as many`;
  return `${after > before ? "up" : "down"} ${shareText(Math.abs(after - before), before)}`;
}

/** Whether two counts differ by more than chance would: two standard deviations, if they shared one rate. */
export function differBeyondChance(one: number, other: number): boolean {
  return Math.abs(one - other) > 2 * Math.sqrt(one + other);
}

/** Why a question has no answer. */
export function lacking(field: string, known: number, size: number): string {
  const having =
    known === 0
      ? "none of these families has"
      : `only ${formatCount(known)} of these ${countedFamilies(size)} have`;
  return `It needs ${field}, which ${having}.`;
}

/** For a note: how many families a chart cannot place. */
export function without(field: string, known: number, size: number): string {
  const count = size - known;
  return count > 0 ? `${countedFamilies(count)} ${count === 1 ? "has" : "have"} no ${field}.` : "";
}

/** Leaves out the sentences that do not apply. A name's own full stop also ends its sentence. */
export function sentences(...parts: (string | false | undefined)[]): string[] {
  return parts.flatMap((part) => (part ? part.replace(/\.\.$/, ".") : []));
}

export const noteOf = (...parts: (string | false | undefined)[]): string => sentences(...parts).join(" ");
