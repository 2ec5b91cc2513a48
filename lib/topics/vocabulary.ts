import { greatest } from "d3-array";
import { isUnspaced } from "@/lib/text/tokens";
import { clauseReader, type Term } from "./clauses";
import { findPhrases, joinPhrases, type Phrases } from "./phrases";

/** The terms of a topic model, with what it takes to find them in a new text. */
export interface Vocabulary {
  keys: string[];
  /** Each term's commonest spelling. */
  words: string[];
  /** Applied in turn: the second round makes "stem cell" into "pluripotent stem cell". */
  phrases: Phrases[];
}

const PHRASE_ROUNDS = 2;
/** Below this many texts, every term is kept. */
const FEW_TEXTS = 12;
/** A term in more of the texts than this names the field, and no topic within it. */
const COMMONEST_SHARE = 0.7;

/** Reads texts, each a title and an abstract, into numbered terms. */
export function readTexts(texts: readonly string[][]): { vocabulary: Vocabulary; texts: number[][] } {
  const read = clauseReader();
  let clauses = texts.map((parts) => parts.flatMap(read));
  const phrases: Phrases[] = [];
  for (let round = 0; round < PHRASE_ROUNDS; round++) {
    const found = findPhrases(clauses);
    clauses = clauses.map((text) => text.map((clause) => joinPhrases(clause, found)));
    phrases.push(found);
  }
  const terms = clauses.map((text) => text.flat());
  const uses = [...termUses(terms)].filter(([key]) => key.length > 1 || !isUnspaced(key));
  const telling = uses.filter(([, { holders }]) => holders > 1 && holders <= COMMONEST_SHARE * texts.length);
  const kept = texts.length < FEW_TEXTS || telling.length < FEW_TEXTS ? uses : telling;
  const vocabulary = {
    keys: kept.map(([key]) => key),
    words: kept.map(([key, { spellings }]) => greatest(spellings, ([, count]) => count)?.[0] ?? key),
    phrases,
  };
  return { vocabulary, texts: terms.map(numbering(vocabulary)) };
}

/** Returns a reader of further texts into the terms of a vocabulary, which drops the rest. */
export function readerWith(vocabulary: Vocabulary): (parts: string[]) => number[] {
  const read = clauseReader();
  const numbered = numbering(vocabulary);
  return (parts) =>
    numbered(parts.flatMap(read).flatMap((clause) => vocabulary.phrases.reduce(joinPhrases, clause)));
}

function numbering({ keys }: Vocabulary): (terms: Term[]) => number[] {
  const numbers = new Map(keys.map((key, word) => [key, word]));
  return (terms) => terms.map(({ key }) => numbers.get(key) ?? -1).filter((word) => word >= 0);
}

interface TermUse {
  holders: number;
  lastText: number;
  spellings: Map<string, number>;
}

function termUses(texts: Term[][]): Map<string, TermUse> {
  const uses = new Map<string, TermUse>();
  texts.forEach((terms, text) => {
    for (const { key, written } of terms) {
      let use = uses.get(key);
      if (!use) uses.set(key, (use = { holders: 0, lastText: -1, spellings: new Map() }));
      if (use.lastText !== text) use.holders++;
      use.lastText = text;
      use.spellings.set(written, (use.spellings.get(written) ?? 0) + 1);
    }
  });
  return uses;
}
