import { IntList } from "@/lib/math/int-list";

/** A block's distinct texts. They are the bytes of one JSON list, which cost next to nothing until a text is needed. */
export interface Dictionary {
  json: Uint8Array;
  parsed?: string[];
  /** Until then: where each text starts in the bytes, and how many have been read. */
  starts?: Int32Array;
  reads?: number;
}

const [QUOTE, BACKSLASH] = [0x22, 0x5c];
/** Reading one text costs about as much as this many do when all are parsed. */
const SINGLE_COST = 8;

const decoder = new TextDecoder();

export function dictionaryOf(texts: string[]): Dictionary {
  return { json: new TextEncoder().encode(JSON.stringify(texts)) };
}

export function textsOf(dictionary: Dictionary): string[] {
  return (dictionary.parsed ??= JSON.parse(decoder.decode(dictionary.json)) as string[]);
}

/** A set that is spread over a large corpus needs a few texts of every block. */
export function textAt(dictionary: Dictionary, place: number): string {
  if (dictionary.parsed) return dictionary.parsed[place];
  const starts = (dictionary.starts ??= textStarts(dictionary.json));
  dictionary.reads = (dictionary.reads ?? 0) + 1;
  if (dictionary.reads * SINGLE_COST > starts.length) return textsOf(dictionary)[place];
  return JSON.parse(decoder.decode(dictionary.json.subarray(starts[place], starts[place + 1] - 1))) as string;
}

/** One comma or bracket follows each text. */
function textStarts(json: Uint8Array): Int32Array {
  const starts = new IntList();
  for (let at = 1; at < json.length; at += 2) {
    starts.push(at++);
    while (at < json.length && json[at] !== QUOTE) at += json[at] === BACKSLASH ? 2 : 1;
  }
  starts.push(json.length);
  return starts.view();
}
