import { classAncestors } from "@/lib/patent/class-code";
import { numberBase } from "@/lib/patent/number";
import type { StoredPatent } from "@/lib/patent/record";
import { passageStarts } from "@/lib/query/passages";
import { NAME_FIELDS, namesOf } from "@/lib/query/record-fields";
import { TEXT_FIELDS } from "@/lib/query/tree";
import { tokens } from "@/lib/text/tokens";
import { CLASS_FIELDS, lengthCode, NUMBER_FIELDS, SIGNS } from "../storage/encoding";
import { placeOf } from "../storage/postings";
import type { SegmentBuilder } from "./segment-builder";

/** Adds every word of a patent, and returns the lengths of its text fields, a byte each. */
export function addPostings(builder: SegmentBuilder, slot: number, patent: StoredPatent): number {
  const addAll = (sign: string, words: string[], field: number, position: number = 0): void => {
    const distinct = words.length > 1 ? [...new Set(words)] : words;
    builder.add(
      distinct.map((word) => sign + word),
      placeOf(slot, field),
      position,
    );
  };
  // A name's words share one position, which tells whose name it is.
  for (const field of NAME_FIELDS) {
    namesOf(patent, field).forEach((spellings, index) =>
      spellings.forEach((name, script) => addAll(SIGNS[field], tokens(name), 0, 2 * index + script)),
    );
  }

  const cpcField = patent.ipc.length > 0 ? CLASS_FIELDS.cpcBesideIpc : CLASS_FIELDS.cpcAlone;
  addAll(SIGNS.class, patent.ipc.flatMap(classAncestors), CLASS_FIELDS.ipc);
  addAll(SIGNS.class, patent.cpc.flatMap(classAncestors), cpcField);

  const numbers = [patent.number, ...patent.otherNumbers];
  const bases = numbers.map(numberBase).filter((base) => !numbers.includes(base));
  addAll(SIGNS.number, numbers, NUMBER_FIELDS.written);
  addAll(SIGNS.number, bases, NUMBER_FIELDS.withoutKind);

  return TEXT_FIELDS.reduce((lengths, name, field) => {
    const text = patent[name];
    return text
      ? lengths | (lengthCode(addText(builder, placeOf(slot, field), text)) << (8 * field))
      : lengths;
  }, 0);
}

const SENTENCE = [`${SIGNS.passage}sentence`];
const PARAGRAPH = [`${SIGNS.passage}paragraph`];

/** The start of each later sentence and paragraph is indexed as a word, for WITH and SAME. */
function addText(builder: SegmentBuilder, place: number, text: string): number {
  const sentences = passageStarts(text, "sentence");
  const paragraphs = passageStarts(text, "paragraph");
  let position = 0;
  for (let start = 0, sentence = 0, paragraph = 0; start < text.length;) {
    const end = Math.min(sentences[sentence] ?? text.length, paragraphs[paragraph] ?? text.length);
    position += builder.addText(text, start, end, place, position);
    if (sentences[sentence] === end) builder.add(SENTENCE, place, position);
    if (paragraphs[paragraph] === end) builder.add(PARAGRAPH, place, position);
    if (sentences[sentence] === end) sentence++;
    if (paragraphs[paragraph] === end) paragraph++;
    start = end;
  }
  return position;
}
