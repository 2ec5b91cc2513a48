import { range, sort } from "d3-array";
import { inRanges, type Steps } from "@/lib/base/steps";
import { numberOf } from "@/lib/corpus/number-order";
import { Terms } from "@/lib/corpus/terms";
import { ascendingOrder } from "@/lib/math/ascending-order";
import { denseCount, denseRow, denseRows, type DenseRows } from "@/lib/math/dense-rows";
import { sharesOf } from "@/lib/math/nmf";
import { buildRows, indicesOf, rowCount, type Rows, type SparseRows } from "@/lib/math/sparse-rows";
import { COHERENCE_WORDS, coherenceOver } from "./coherence";
import { isClassTerm, readEvidence, type TopicColumns } from "./evidence";
import { type LearnedTopics, type LearnOptions, learnTopics } from "./learn-topics";
import { hashOf } from "./query-words";
import { heaviestTerms } from "./describe-terms";
import { weighedRows } from "./weighed-rows";

/** Past this many families, topics are learned from a sample. Every family is then given one. */
const MOST_LEARNED = 12_000;
/** A family that holds less than this of every topic has none. */
const LEAST_SHARE = 0.02;
const EXAMPLES = { most: 200, characters: 30_000 };

export const NO_TOPIC = -1;

export interface Example {
  id: number;
  topic: number;
  weight: number;
}

export interface SetFit {
  /** Its topics are in the order of their sizes. */
  learned: LearnedTopics;
  /** For each term and topic, the weight of the term's uses that fall to the topic. A team's repeated text counts once. */
  counts: Float32Array;
  /** The mean NPMI of each topic's heaviest words. */
  coherence: number;
  /** For each family, its main topic or `NO_TOPIC`. */
  topicOf: Int8Array;
}

/** A number in (0, 1) that a publication keeps whatever else is in the set, so that a sample changes only as the set does. */
export function lotOf(columns: TopicColumns, id: number): number {
  return ((hashOf(numberOf(columns, id)) >>> 0) + 0.5) / 2 ** 32;
}

/** Finds a set's topics, and the publications to name them from. The families must be in the order of their numbers. */
export function* fitSet(
  columns: TopicColumns,
  families: Rows,
  options: LearnOptions,
): Steps<SetFit & { examples: Example[]; fieldWords: Set<string> }> {
  const sample = yield* sampleOf(columns, families);
  const evidence = yield* readEvidence(columns, sample);
  const { learned: unordered, fieldWords, weights } = yield* learnTopics(columns, evidence, options);
  const rows = yield* weighedRows(evidence, unordered);
  const parts = bySize(
    unordered.parts,
    mainTopics(yield* sharesOf(rows, unordered.parts), weights.length),
    options.topics,
  );
  const learned = { ...unordered, parts };
  const shares = yield* sharesOf(rows, parts);
  const own = mainTopics(shares, weights.length);

  const examples = range(parts.width).flatMap((topic) => {
    // Families that hold more of the topic are likelier to be drawn (Efraimidis and Spirakis, 2006).
    const drawn = sort(
      range(own.length)
        .filter((family) => own[family] === topic)
        .map((family) => ({
          id: evidence.sources[family],
          chance: weights[family] * shares.values[family * parts.width + topic],
          weight: weights[family],
        }))
        .map((one) => ({ ...one, key: -Math.log((lotOf(columns, one.id) * 1024) % 1) / one.chance })),
      ({ key }) => key,
    ).slice(0, EXAMPLES.most);
    let characters = 0;
    return drawn
      .filter(
        ({ id }, place) => place === 0 || (characters += columns.textLength.at(id)) < EXAMPLES.characters,
      )
      .map(({ id, weight }) => ({ id, topic, weight: Math.sqrt(weight) }));
  });
  return {
    learned,
    counts: yield* countTerms(rows, shares, weights, parts),
    topicOf: sample === families ? own : yield* topicsOfFamilies(columns, families, learned),
    coherence: coherenceOf(rows, learned),
    examples,
    fieldWords,
  };
}

export function* topicsOfFamilies(
  columns: TopicColumns,
  families: Rows,
  learned: LearnedTopics,
): Steps<Int8Array> {
  const rows = yield* weighedRows(
    yield* readEvidence(columns, families, Terms.closedTo(learned.terms)),
    learned,
  );
  return mainTopics(yield* sharesOf(rows, learned.parts), rowCount(families));
}

function* sampleOf(columns: TopicColumns, families: Rows): Steps<Rows> {
  if (rowCount(families) <= MOST_LEARNED) return families;
  const order = yield* ascendingOrder(rowCount(families), (family) =>
    lotOf(columns, families.indices[families.starts[family]]),
  );
  const chosen = order.slice(0, MOST_LEARNED).sort();
  return yield* buildRows(MOST_LEARNED, (place, ids) =>
    indicesOf(families, chosen[place]).forEach((id) => ids.push(id)),
  );
}

function mainTopics({ width, values }: DenseRows, count: number): Int8Array {
  const topics = new Int8Array(count).fill(NO_TOPIC);
  for (let family = 0; family < count; family++) {
    for (let topic = 0, most = LEAST_SHARE; topic < width; topic++)
      if (values[family * width + topic] > most)
        [most, topics[family]] = [values[family * width + topic], topic];
  }
  return topics;
}

/** Leaves out topics with no family, unless a number was asked for, which empty ones then make up. */
function bySize(parts: DenseRows, topicOf: Int8Array, wanted?: number): DenseRows {
  const sizes = range(parts.width).map((topic) => topicOf.filter((own) => own === topic).length);
  const order = sort(range(parts.width), (topic) => -sizes[topic]).filter(
    (topic) => wanted || sizes[topic] > 0,
  );
  const sorted = denseRows(denseCount(parts), order.length > 0 ? (wanted ?? order.length) : 0);
  order.forEach((topic, place) => {
    for (let term = 0; term < denseCount(parts); term++)
      sorted.values[term * sorted.width + place] = parts.values[term * parts.width + topic];
  });
  return sorted;
}

/** Shares each use of a term among the topics, by how much of it each explains. */
function* countTerms(
  rows: SparseRows,
  shares: DenseRows,
  weights: Float32Array,
  { width, values }: DenseRows,
): Steps<Float32Array> {
  const counts = new Float32Array(values.length);
  yield* inRanges(
    weights.length,
    (from, to) => {
      for (let family = from; family < to; family++) {
        const own = denseRow(shares, family);
        for (let entry = rows.starts[family]; entry < rows.starts[family + 1]; entry++) {
          const start = rows.indices[entry] * width;
          let whole = 1e-12;
          for (let topic = 0; topic < width; topic++) whole += own[topic] * values[start + topic];
          const scale = (weights[family] * rows.values[entry]) / whole;
          for (let topic = 0; topic < width; topic++)
            counts[start + topic] += scale * own[topic] * values[start + topic];
        }
      }
    },
    512,
  );
  return counts;
}

function coherenceOf(rows: SparseRows, learned: LearnedTopics): number {
  const topics = range(learned.parts.width).map((topic) =>
    heaviestTerms(learned, topic)
      .filter((term) => !isClassTerm(learned.terms[term]))
      .slice(0, COHERENCE_WORDS),
  );
  const isWanted = new Uint8Array(learned.terms.length);
  for (const term of topics.flat()) isWanted[term] = 1;
  return coherenceOver(
    range(rowCount(rows)).map((row) => [...indicesOf(rows, row).filter((term) => isWanted[term])]),
  )(topics).npmi;
}
