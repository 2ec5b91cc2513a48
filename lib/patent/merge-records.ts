import { FIELD_NAMES, type FieldKind, type FieldName, FIELDS, type KindValues } from "./fields";
import { correctedInventors, mergeInventors } from "./merge-inventors";
import type { PatentRecord } from "./record";

export type PublicRecord = Omit<PatentRecord, "extra">;

/**
 * How a record meets what is known: `fill` for another service's, `correct` for a later file of the same service,
 * and `overlay` for a team's over the library's.
 */
export type Merge = "fill" | "correct" | "overlay";

type Rule<Value> = Record<Merge, (known: Value, incoming: Value) => Value>;

const first = <Value>(known: Value): Value => known;
const later = <Value>(_known: Value, incoming: Value): Value => incoming;
const highest = (known: number, incoming: number): number => Math.max(known, incoming);

function union(known: string[], incoming: string[]): string[] {
  const all = new Set([...known, ...incoming]);
  return all.size > new Set(known).size ? [...all] : known;
}

/** Exports cut long texts short, and some give a date's year alone. */
export function isBeginningOf(short: string, long: string): boolean {
  return short.length < long.length + 3 && long.startsWith(short.replace(/\s*(?:\.\.\.|…)$/, ""));
}

const continued = (known: string, incoming: string): string =>
  incoming.length > known.length && isBeginningOf(known, incoming) ? incoming : known;
const laterUnlessCut = (known: string, incoming: string): string =>
  isBeginningOf(incoming, known) ? known : incoming;

const SINGLE = { fill: first, correct: later, overlay: later };
const TEXT: Rule<string> = { fill: continued, correct: laterUnlessCut, overlay: laterUnlessCut };
const SET: Rule<string[]> = { fill: union, correct: later, overlay: union };

const RULES: { [Kind in FieldKind]: Rule<KindValues[Kind]> } = {
  text: TEXT,
  prose: TEXT,
  date: TEXT,
  id: SINGLE,
  url: SINGLE,
  names: SINGLE,
  applicationNumbers: SINGLE,
  classes: SET,
  numbers: SET,
  count: { fill: highest, correct: later, overlay: highest },
  inventors: {
    fill: mergeInventors,
    correct: correctedInventors,
    overlay: (known, incoming) => mergeInventors(incoming, known),
  },
};

/** Sources do not date a status, so the latest file is believed, but not for a step back from another service's. */
const STATUS: Rule<string> = {
  ...SINGLE,
  fill: (known, incoming) => (/^(?:pending|unknown)$/i.test(incoming) ? known : incoming),
};

export function hasField(record: PublicRecord, field: FieldName): boolean {
  const value = record[field];
  return typeof value === "number" || (value !== undefined && value.length > 0);
}

export function agreeOn(one: PublicRecord, other: PublicRecord, field: FieldName): boolean {
  if (field === "inventors" && one.inventorsUnordered !== other.inventorsUnordered) return false;
  if (field === "claims" && one.claimsPartial !== other.claimsPartial) return false;
  const [left, right] = [one[field], other[field]];
  if (typeof left !== "object" || typeof right !== "object" || left === right) return left === right;
  return left.length === right.length && JSON.stringify(left) === JSON.stringify(right);
}

export function areEqual(one: PublicRecord, other: PublicRecord): boolean {
  return (
    one === other || (one.number === other.number && FIELD_NAMES.every((field) => agreeOn(one, other, field)))
  );
}

/** A new record, with the more complete of the two numbers. Nothing is ever blanked. */
export function mergeRecords(known: PublicRecord, incoming: PublicRecord, merge: Merge): PublicRecord {
  const merged = { ...known };
  if (incoming.number.length > known.number.length) merged.number = incoming.number;
  for (const field of FIELD_NAMES) {
    if (!hasField(incoming, field)) continue;
    const rules = field === "legalStatus" ? STATUS : RULES[FIELDS[field].kind];
    const rule = hasField(known, field) ? rules[merge] : later;
    Object.assign(merged, { [field]: rule(known[field] as never, incoming[field] as never) });
  }
  if (incoming.claims) {
    const whole = [known, incoming].filter(({ claims, claimsPartial }) => claims && !claimsPartial);
    if (whole.length === 1) merged.claims = whole[0].claims;
    merged.claimsPartial = whole.length === 0 || undefined;
  }
  return hasField(incoming, "inventors") ? withInventorOrder(merged, known, incoming, merge) : merged;
}

/** A list in the patent's own order goes before one that has lost it, unless that one corrects it. */
function withInventorOrder(
  merged: PublicRecord,
  known: PublicRecord,
  incoming: PublicRecord,
  merge: Merge,
): PublicRecord {
  if (merge === "correct" || !hasField(known, "inventors"))
    return { ...merged, inventorsUnordered: incoming.inventorsUnordered };
  if (known.inventorsUnordered === incoming.inventorsUnordered) return merged;
  const [ordered, unordered] = known.inventorsUnordered ? [incoming, known] : [known, incoming];
  const inventors = mergeInventors(ordered.inventors, unordered.inventors);
  return { ...merged, inventors, inventorsUnordered: undefined };
}
