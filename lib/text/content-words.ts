import { IntList } from "@/lib/math/int-list";
import { secretSeed, TextIds } from "@/lib/math/text-ids";
import { stem } from "./stem";
import { isContentWord } from "./stop-words";
import { addTokenIds, isUnspaced } from "./tokens";

const MOST_REMEMBERED = 500_000;

let met = new TextIds(secretSeed());
/** For each token that was met: its stem, or true for a character of a script without spaces, or false. */
let meanings: (string | boolean)[] = [];
const ids = new IntList();

function meaningOf(token: string): string | boolean {
  return isContentWord(token) && (isUnspaced(token) || stem(token));
}

/** The stems of the words that say what a text is about. Scripts without spaces give each pair of characters. */
export function contentWords(text: string): string[] {
  if (met.size >= MOST_REMEMBERED) [met, meanings] = [new TextIds(secretSeed()), []];
  ids.length = 0;
  addTokenIds(text, 0, text.length, met, ids);
  while (meanings.length < met.size) meanings.push(meaningOf(met.texts[meanings.length]));
  const words: string[] = [];
  let character = "";
  for (const id of ids.view()) {
    const meaning = meanings[id];
    if (meaning !== true && meaning !== false) words.push(meaning);
    else if (meaning && character) words.push(character + met.texts[id]);
    character = meaning === true ? met.texts[id] : "";
  }
  return words;
}
