import { isEastAsianFamily } from "./names/common-names";
import { latinWord, nativeName } from "./names/romanize";
import { bareName, isInitials, splitName } from "./names/split-name";
import type { InventorMention } from "./record";

const WRITTEN_SUFFIXES: Record<string, string> = { jr: "Jr.", sr: "Sr.", filho: "Filho" };

/** A name as people write it, given name first: "Ann B. Roe" for "ROE ANN B [US]". */
export function displayName(mention: InventorMention | string): string {
  const source: InventorMention = typeof mention === "string" ? { name: mention } : mention;
  const bare = bareName(source.name);
  if (nativeName(bare)) return bare;
  const { given, family, suffix } = splitName(bare, source.nameOrder);
  const generation = suffix && (WRITTEN_SUFFIXES[suffix] ?? suffix.toUpperCase());
  // Without a comma or a known order, a name in mixed case reads best as its source wrote it.
  const keepsOrder = /\p{Ll}/u.test(bare) && !/[,;]/.test(bare) && source.nameOrder !== "family-first";
  const words = keepsOrder ? bare.split(" ") : [...given, ...family];
  const written = words.map((word) =>
    keepsOrder && isMeantAsCapitals(word, words) ? word : capitalised(word),
  );
  return [...written, !keepsOrder && generation].filter(Boolean).join(" ") || bare;
}

/**
 * In a name of mixed case, a short word in capitals is initials ("JA Roe") or a generation. But some sources
 * set the family name so ("Jin Wook KIM"), and that is the one at the end, or a known one at the start.
 */
function isMeantAsCapitals(word: string, words: string[]): boolean {
  if (isInitials(word) || /^(?:II|III|IV)$/.test(word)) return true;
  return word.length <= 2 && word !== words.at(-1) && !isEastAsianFamily(latinWord(word));
}

function capitalised(word: string): string {
  if (/\p{Ll}/u.test(word)) return word;
  if (isInitials(word)) return /^\p{Lu}$/u.test(word) ? `${word}.` : word;
  return word.toLowerCase().replace(/(?<=^|[-'’.]|^mc)\p{L}/gu, (letter) => letter.toUpperCase());
}
