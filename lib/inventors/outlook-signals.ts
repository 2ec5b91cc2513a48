import { inRanges, type Steps } from "@/lib/base/steps";
import { scramble, TextIds } from "@/lib/math/text-ids";
import { timesCited } from "./citations";
import { type Families, familiesByYear } from "./families";
import type { InventorField } from "./field";
import type { Ranking } from "./iterate";
import { coInventorships, familyCounts, sumByInventor } from "./network";
import { rankByPageRank } from "./pagerank";
import { DEFAULT_PARAMETERS } from "./parameters";
import { coInventorProduct } from "./products";
import { rankByRules } from "./rules";
import { dividedBy, total } from "./scores";

/** `prior` is a signal's weight in a field with no history to learn from. */
export const OUTLOOK_SIGNALS = [
  { name: "recent", label: "Recent families", prior: 0.3 },
  { name: "teams", label: "Recent work with different teams", prior: 0.35 },
  { name: "count", label: "All families", prior: 0.1 },
  { name: "momentum", label: "Co-inventors’ recent families", prior: 0.1 },
  { name: "pagerank", label: "PageRank", prior: 0.1 },
  { name: "years", label: "Years active", prior: 0.03 },
  { name: "rules", label: "Score under the rules", prior: 0.02 },
  { name: "citations", label: "Citations within the field", prior: 0 },
] as const;

type SignalName = (typeof OUTLOOK_SIGNALS)[number]["name"];

/** A signal need not be exact, and five cut-offs are scored for each ranking. */
const ROUGH = { ...DEFAULT_PARAMETERS, maxIterations: 15 };

/** For each family: half as much with every `halfLife` years of age, and nothing where it has no date. */
function decayed(families: Families, now: number, halfLife: number): Float64Array {
  const weights = new Float64Array(families.years.length);
  let end = weights.length;
  for (const [year, count] of [...familiesByYear(families)].reverse()) {
    weights.fill(0.5 ** (Math.max(0, now - year) / halfLife), end - count, end);
    end -= count;
  }
  return weights;
}

/** Each inventor's families, where one counts for half as much with every `halfLife` years of age. */
export function recentCounts(
  { families, network }: InventorField,
  now: number,
  halfLife: number,
): Float64Array {
  return sumByInventor(network, decayed(families, now, halfLife));
}

/**
 * The signals, in the order of `OUTLOOK_SIGNALS`. They are weighed as log(1 + x), like the output that they predict.
 * `repeats` is the `teamRepeats` of this field, or of the same field at a later year.
 */
export function* outlookSignals(
  field: InventorField,
  now: number,
  repeats: Int32Array,
): Steps<Float64Array[]> {
  const { network } = field;
  const perHead = ({ scores }: Ranking): Float64Array => dividedBy(scores, total(scores) / scores.length);
  const recent = recentCounts(field, now, 1);
  const citations = timesCited(yield* field.citations.of(), field.families.years.length, field.until);
  const signals: Record<SignalName, Float64Array> = {
    recent,
    teams: recentTeams(field, now, repeats),
    count: familyCounts(network),
    pagerank: perHead(yield* rankByPageRank(network, ROUGH)),
    momentum: coInventorMean(field, recent),
    years: yearsActive(field),
    rules: perHead(yield* rankByRules(network, ROUGH)),
    citations: sumByInventor(network, citations),
  };
  yield;
  return OUTLOOK_SIGNALS.map(({ name }) => signals[name]);
}

/** For each family, which one of its year it is for that very team, from 1. */
export function* teamRepeats({ families: { years }, network }: InventorField): Steps<Int32Array> {
  const repeats = new Int32Array(years.length);
  const { starts, inventors } = network;
  let [teams, counts] = [new TextIds(), [] as number[]];
  yield* inRanges(years.length, (start, end) => {
    for (let patent = start; patent < end; patent++) {
      if (patent > 0 && years[patent] !== years[patent - 1]) [teams, counts] = [new TextIds(), []];
      // A sum of hashes is the same in any order.
      let [low, high] = [0, 0];
      for (let at = starts[patent]; at < starts[patent + 1]; at++) {
        const hash = scramble(scramble(inventors[at] + 1, 0x85ebca6b), 0xc2b2ae35);
        low = (low + hash) | 0;
        high = (high + scramble(hash, 0x9e3779b1)) | 0;
      }
      const team = teams.addHash(low, high);
      repeats[patent] = counts[team] = (counts[team] ?? 0) + 1;
    }
  });
  return repeats;
}

/** One team's burst of filings is often one project, so its nth family of a year counts 1/n. */
function recentTeams({ families, network }: InventorField, now: number, repeats: Int32Array): Float64Array {
  return sumByInventor(
    network,
    decayed(families, now, 2).map((weight, patent) => (weight < 1e-3 ? weight : weight / repeats[patent])),
  );
}

function coInventorMean({ network }: InventorField, values: Float64Array): Float64Array {
  const sums = new Float64Array(network.inventorCount);
  coInventorProduct(network)(values, sums);
  return coInventorships(network).map((ties, inventor) => ties && sums[inventor] / ties);
}

function yearsActive({ families, network }: InventorField): Float64Array {
  const years = new Float64Array(network.inventorCount);
  const latest = new Int32Array(network.inventorCount);
  families.years.forEach((year, patent) => {
    for (let at = network.starts[patent]; at < network.starts[patent + 1]; at++) {
      const inventor = network.inventors[at];
      if (year > latest[inventor]) years[inventor]++;
      latest[inventor] = year;
    }
  });
  return years;
}
