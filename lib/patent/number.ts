import { withoutLabels } from "./number-labels";
import { serialRules, usualKind } from "./number-rules";
import { officeCode } from "./offices";

/** Stands in for the number of a row that came without one. */
const PSEUDO_NUMBER = /^(lens|app):\s*(\S.*)$/i;
const LONGEST_SPELLING = 80;
const SEPARATORS = /[\s,._*/()[\]\u2010-\u2015\u2212-]+/g;
/** Classic Espacenet writes `KR200367531Y (Y1)`. */
const REPEATED_KIND = /(?<=\d)([A-Z])\d? ?\(\1/;
/** Lens tells corrected versions apart by their date, and the USPTO names its files so. */
const DATE_AFTER_KIND = /(?<=\d[ _]?[A-Z]\d?)[ _-](?:19|20)\d{6}$/;
/** Only US numbers are customarily written without their country. */
const BARE_US_NUMBER = /^(?:(?:D|DES|RE|PP|H)-?)?\d[\d-]{2,14}(?:[A-Z]\d?)?$/;
const COUNTRY_SERIAL_KIND = /^([A-Z]{2})-?((?:[A-Z]{1,4}-?)?\d[\dA-Z-]*?)-?([A-Z]\d?)?$/;
const LONGEST_SERIAL = 18;
/** Most numbers arrive so, and hold no word to look at. */
const COMPACT = /^([A-Z]{2})(\d+)([A-Z]\d?)?$/;
/** The EPO cites `US-A1- 2007 204 872`. */
const KIND_FIRST = /^([A-Z]{2})-([ABCUY]\d?)-\s*((?:WO)?\d.*?)(?: [A-Z]\d?)?$/;
/** KIPRIS leaves the country out. */
const BARE_KOREAN = /^[12]0-(?:(?:19|20)\d\d-\d{7}|\d{7}(?:-0000)?)(?: ?[A-Z]\d?)?$/;

/** What stands among numbers and has their shape. */
const NOT_NUMBERS = [
  // Dates, years and other short figures, and the serials of US applications.
  /^(?:\d{4}([-./])\d\d?(?:\1\d\d?)?|\d\d?([-./])\d\d?\2(?:\d\d){1,2}|(?:19|20)\d\d[01]\d[0-3]\d|\d{1,4}|(?:19|20)\d\d-(?:19|20)\d\d|(?:US )?\d\d\/\d{3},\d{3})\.?$/,
  /^(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[ .,/-]*\d{1,4}(?!\d)/i,
  // A word before a figure, though it may begin with a country's letters, or be one.
  /^(?!US|JP|TW|DES)[A-Z]{3,}[ .-]+\d{1,4}$/i,
  /^US (?:19|20)\d\d-[01]\d-[0-3]\d$/,
  /^(?![Uu]s|[Jj]p|[Tt]w|[Dd]es\b)[A-Za-z][a-z]{2,}[ .]/,
  /^(?:[Aa][mst]|[Bb][ey]|[Dd]o|[Ii][dnst]|[Mm][ey]|[SsTt]o) \d{1,6}\.?$/,
];

/**
 * The one written form of a publication number: country, serial and kind, with no separators.
 * Undefined where the text is not a number.
 */
export function writtenNumber(text: string): string | undefined {
  if (text.length > LONGEST_SPELLING) return undefined;
  const compact = COMPACT.exec(text);
  if (compact) return fromParts(compact);
  const spelling = text.normalize("NFKC").trim();
  const [, scheme, key] = PSEUDO_NUMBER.exec(spelling) ?? [];
  if (scheme && key) return `${scheme.toLowerCase()}:${key.toUpperCase().replace(/[\s/,]/g, "")}`;

  const coded = COMPACT.test(spelling) ? spelling : withOfficeCode(spelling);
  return fromParts(COUNTRY_SERIAL_KIND.exec(coded) ?? []);
}

function fromParts({ 1: letters = "", 2: grouped, 3: kind = "" }: string[]): string | undefined {
  const country = officeCode(letters);
  if (!country || !grouped || /[A-Z]{6}/.test(grouped)) return undefined;
  const serial = writtenSerial(country, grouped, kind);
  if (serial.length > LONGEST_SERIAL) return undefined;
  return country + serial + usualKind(country, serial, kind);
}

/** Country, serial and kind in that order, with a hyphen for each run of separators. */
function withOfficeCode(spelling: string): string {
  const unlabelled = withoutLabels(spelling.replace(/^\(([^()]*)\)?\.?$/, "$1"));
  if (NOT_NUMBERS.some((shape) => shape.test(unlabelled))) return "";
  const hyphenated = unlabelled
    .toUpperCase()
    .replace(KIND_FIRST, "$1 $3 $2")
    .replace(REPEATED_KIND, "$1")
    .replace(DATE_AFTER_KIND, "")
    .replace(SEPARATORS, "-")
    .replace(/^-|-$/g, "");
  if (BARE_KOREAN.test(unlabelled)) return `KR${hyphenated}`;
  return BARE_US_NUMBER.test(hyphenated) ? `US${hyphenated}` : hyphenated;
}

function writtenSerial(country: string, grouped: string, kind: string): string {
  const joined = grouped.replaceAll("-", "");
  for (const rule of serialRules(country)) {
    if (rule.kinds && !rule.kinds.test(kind)) continue;
    const match = rule.grouped?.exec(grouped) ?? rule.joined?.exec(joined);
    if (match) return rule.write(...match.slice(1)).replaceAll("-", "");
  }
  return joined;
}

/** The numbers to look a spelling up by. A stored one may start with letters that an import would refuse or replace. */
export function soughtNumbers(spelling: string): string[] {
  const written = writtenNumber(spelling);
  const mayBeStored = spelling !== written && /^[A-Z]{2}[A-Z\d]*\d[A-Z\d]*$/.test(spelling);
  return [...(written ? [written] : []), ...(mayBeStored ? [spelling] : [])];
}

export function isPseudoNumber(written: string): boolean {
  return written.includes(":");
}

/** The kind code of a written number, such as `B2`. */
export function numberKind(written: string): string | undefined {
  return written.slice(kindStart(written)) || undefined;
}

/** A written number without its kind. */
export function numberBase(written: string): string {
  return written.slice(0, kindStart(written));
}

/** A kind is a last letter, perhaps with a digit after it, where the serial has a digit before any letters that end it. */
function kindStart(written: string): number {
  const start = written.length - (isDigit(written.charCodeAt(written.length - 1)) ? 2 : 1);
  let before = start;
  while (isCapital(written.charCodeAt(before))) before--;
  return before < start && isDigit(written.charCodeAt(before)) && !isPseudoNumber(written)
    ? start
    : written.length;
}

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isCapital = (code: number): boolean => code >= 65 && code <= 90;

/** The office of a written number. A pseudo-number names one only if its application number does. */
export function numberCountry(written: string): string | undefined {
  return /^(?:app:)?([A-Z]{2})/.exec(written)?.[1];
}
