import { IntList } from "@/lib/math/int-list";
import { stem } from "@/lib/text/stem";
import { isContentWord } from "@/lib/text/stop-words";
import { isUnspaced, tokens } from "@/lib/text/tokens";
import { nameAt, NameTable } from "./name-table";

/** What a token is, where it is not the number of a word. */
const NO_WORD = -1;
const UNSPACED = -2;

const ASCII = 128;
/** Each ASCII character as a digit of base 64, the same in both cases, or 0 if it separates tokens. */
const DIGITS = Uint8Array.from({ length: ASCII }, (_, code) => {
  const [token] = tokens(String.fromCharCode(code));
  return token ? 1 + parseInt(token, 36) : 0;
});
/** This many such digits fit two 32-bit numbers, which then stand for the token exactly. */
const SHORT_TOKEN = 10;

/** Lists the stems of texts by their numbers. Scripts without spaces give each pair of characters. */
export class ContentWordReader {
  private readonly met = new NameTable();
  private readonly meanings = new IntList();
  /** The short tokens met last: both halves of one's digits, and its meaning. It saves three reads of memory. */
  private readonly recent: Int32Array;
  /** The token before, if it was a character of such a script. */
  private character = "";

  constructor(
    private readonly words: NameTable,
    private readonly found: IntList,
    private readonly recentBits = 19,
  ) {
    this.recent = new Int32Array(3 << recentBits);
  }

  /** Most runs between ASCII separators are one plain token, which is looked up without being cut out. */
  read(text: string): void {
    this.character = "";
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      let high = 0;
      let low = 0;
      let isPlain = true;
      for (; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (code >= ASCII) isPlain = false;
        else if (DIGITS[code] === 0) break;
        else {
          high = (high << 6) | (low >>> 26);
          low = (low << 6) | DIGITS[code];
        }
      }
      if (!isPlain || end - start > SHORT_TOKEN)
        for (const token of tokens(text.slice(start, end))) this.take(token);
      else if (end > start) this.takeShort(high, low, text, start, end);
    }
  }

  private takeShort(high: number, low: number, text: string, start: number, end: number): void {
    const { recent } = this;
    const slot = 3 * (Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1) >>> (32 - this.recentBits));
    if (recent[slot] !== low || recent[slot + 1] !== high) {
      recent[slot] = low;
      recent[slot + 1] = high;
      recent[slot + 2] = this.knownMeaning(text.slice(start, end).toLowerCase());
    }
    if (recent[slot + 2] !== NO_WORD) this.found.push(recent[slot + 2]);
    this.character = "";
  }

  private take(token: string): void {
    const meaning = this.knownMeaning(token);
    if (meaning >= 0) this.found.push(meaning);
    else if (meaning === UNSPACED && this.character) this.found.push(this.words.add(this.character + token));
    this.character = meaning === UNSPACED ? token : "";
  }

  private knownMeaning(token: string): number {
    const id = this.met.add(token);
    if (id === this.meanings.length) this.meanings.push(this.meaningOf(token));
    return this.meanings.items[id];
  }

  private meaningOf(token: string): number {
    if (!isContentWord(token)) return NO_WORD;
    return isUnspaced(token) ? UNSPACED : this.words.add(stem(token));
  }
}

export function contentWords(text: string): string[] {
  const [words, found] = [new NameTable(), new IntList()];
  new ContentWordReader(words, found, 1).read(text);
  const names = words.view();
  return Array.from(found.view(), (id) => nameAt(names, id));
}
