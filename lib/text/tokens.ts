import { detached } from "@/lib/base/memoize";
import type { IntList } from "@/lib/math/int-list";
import { FIRST_HIGH, FIRST_LOW, nextHigh, nextLow, type TextIds } from "@/lib/math/text-ids";

/** A token, and where it stands in the text as written (`end` is exclusive). */
export interface TokenSpan {
  text: string;
  start: number;
  end: number;
}

/** Scripts that put no space between words, or none before a particle. */
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\u30fc\\uff70";
const MARK = "\\p{M}\\uff9e\\uff9f";
/** A soft hyphen or a joiner is invisible, and does not end a word. Fractions such as ½ do. */
const INSIDE = `(?![${UNSPACED}\\u00bc-\\u00be\\u2150-\\u215f])[\\p{L}\\p{N}]`;
const TOKEN = new RegExp(
  `(?=[\\p{L}\\p{N}])[${UNSPACED}][${MARK}\\u1160-\\u11ff]*|${INSIDE}(?:${INSIDE}|[${MARK}\\u00ad\\u200c\\u200d])*`,
  "gu",
);
const UNSPACED_START = new RegExp(`^[${UNSPACED}]`, "u");
const NON_ASCII = /[\u0080-\uffff]/;
const ASCII_TOKEN = /[a-z0-9]+/g;

/** Letters that Unicode does not decompose, though people type them without the stroke or ligature. */
const PLAIN_LETTERS: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  đ: "d",
  ð: "d",
  ł: "l",
  ı: "i",
  þ: "th",
  ς: "σ",
};

/** Folds width, case and accents. Marks that make another letter, as in kana or Devanagari, stay. */
export function fold(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|\u00ad|\u200c|\u200d/g, "")
    .replace(/[ßæœøđðłıþς]/g, (letter) => PLAIN_LETTERS[letter])
    .normalize("NFC");
}

function foldToken(written: string): string {
  // A few letters and numerals decompose into punctuation as well, as ⑴ does.
  return NON_ASCII.test(written) ? fold(written).replace(/[^\p{L}\p{N}\p{M}]/gu, "") : written.toLowerCase();
}

/** Runs of letters and digits, folded. Each Chinese, Japanese or Korean character is a token of its own. */
export function tokens(text: string): string[] {
  if (!NON_ASCII.test(text)) return text.toLowerCase().match(ASCII_TOKEN) ?? [];
  return (text.match(TOKEN) ?? []).map(foldToken).filter(Boolean);
}

/** By character code: 1 for an ASCII letter or digit, 0 for the rest of ASCII, and 2 for the others. */
const CHARACTER_KINDS = new Uint8Array(2 ** 16).fill(2, 128).fill(1, 48, 58).fill(1, 65, 91).fill(1, 97, 123);

/** Setting it puts an ASCII letter in lower case, and leaves a digit as it is. */
const LOWER_CASE_BIT = 0x20;

/** The same tokens of a part of a text, as their ids in a table. Only a new one is made into a string. */
export function addTokenIds(text: string, from: number, to: number, table: TextIds, into: IntList): void {
  for (let start = from, end = from; start < to; start = ++end) {
    let kinds = 0;
    let low = FIRST_LOW ^ table.seed;
    let high = FIRST_HIGH;
    for (let code, kind; end < to && (kind = CHARACTER_KINDS[(code = text.charCodeAt(end))]) > 0; end++) {
      kinds |= kind;
      low = nextLow(low, code | LOWER_CASE_BIT);
      high = nextHigh(high, low);
    }
    if (kinds === 1) {
      const id = table.addHash(low, high);
      if (id === table.texts.length) table.texts.push(detached(text.slice(start, end).toLowerCase()));
      into.push(id);
    } else if (kinds > 1) {
      for (const token of tokens(text.slice(start, end))) into.push(table.add(detached(token)));
    }
  }
}

/** The same tokens, with their offsets. */
export function tokenSpans(text: string): TokenSpan[] {
  return Array.from(text.matchAll(TOKEN), ({ 0: written, index }) => ({
    text: foldToken(written),
    start: index,
    end: index + written.length,
  })).filter((span) => span.text);
}

/** Whether the token is one character of a script written without spaces, and so seldom a whole word. */
export function isUnspaced(token: string): boolean {
  return UNSPACED_START.test(token);
}
