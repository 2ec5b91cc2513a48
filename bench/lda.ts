/**
 * LDA against MALLET, on one thread: `tsx bench/lda.ts [PATENT_FILE]`. Both get the same documents (one for each
 * of the file's top inventors) and the same fixed α and β. The goal is the lower of their log-likelihoods after
 * 200 sweeps. Both clocks start with the words in memory, and both evaluate the likelihood every ten sweeps.
 */
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { median, range } from "d3-array";
import { atOnce } from "@/lib/base/steps";
import { readPatents } from "@/lib/formats/read-patents";
import { buildNetwork, patentsOf } from "@/lib/inventors/network";
import { DEFAULT_PARAMETERS } from "@/lib/inventors/parameters";
import { rankByRules } from "@/lib/inventors/rules";
import { topInventors } from "@/lib/inventors/scores";
import { RowsBuilder } from "@/lib/math/sparse-rows";
import { TextIds } from "@/lib/math/text-ids";
import { seededRandom } from "@/lib/math/random";
import type { PatentRecord } from "@/lib/patent/record";
import { fileSource } from "@/lib/server/uploads/file-source";
import { BETA } from "@/lib/topics/gibbs";
import { runChain } from "@/lib/topics/lda";
import { logLikelihood } from "@/test/likelihood";
import { trainingSetOf, startChain } from "@/lib/topics/start-chain";
import { readTexts } from "@/lib/topics/vocabulary";
import { peerEnvironment } from "./peers";
import { corpusFile } from "./workload";

export interface LdaFigures {
  topics: number;
  tokens: number;
  /** The wall time to the goal. Every figure is a median over the seeds. */
  malletMs: number;
  oursMs: number;
  /** The time for all 200 sweeps, and the log-likelihood per token after them. */
  malletFullMs: number;
  oursFullMs: number;
  malletLikelihood: number;
  ourLikelihood: number;
}

interface Point {
  ms: number;
  likelihood: number;
}

type Documents = Parameters<typeof trainingSetOf>;

const ALPHA = 0.1;
const SWEEPS = 200;

async function inventorDocuments(file: string, top: number): Promise<Documents> {
  const records: PatentRecord[] = [];
  for await (const rows of readPatents(await fileSource(file)))
    records.push(...rows.flatMap((row) => ("record" in row ? row.record : [])));
  const [teams, people] = [new RowsBuilder(), new TextIds()];
  for (const { inventors } of records) teams.addRow(inventors.map(({ name }) => people.add(name)));
  const { network } = buildNetwork(teams.rows(), people.size);
  const { scores } = atOnce(rankByRules(network, DEFAULT_PARAMETERS));
  const lists = patentsOf(network, topInventors(scores, top));
  const used = [...new Set(lists.flat())];
  const { texts, vocabulary } = readTexts(
    used.map((patent) => [records[patent].title ?? "", records[patent].abstract ?? ""]),
  );
  return [
    texts,
    lists.map((patents) => patents.map((patent) => used.indexOf(patent))),
    vocabulary.keys.length,
  ];
}

async function malletTrace(input: string, topics: number, seed: number): Promise<Point[]> {
  const options = {
    input,
    "num-topics": topics,
    alpha: ALPHA * topics,
    beta: BETA,
    "num-iterations": SWEEPS,
    "num-threads": 1,
    "random-seed": seed,
    "show-topics-interval": 0,
  };
  const { stderr } = spawn(
    "mallet",
    ["train-topics", ...Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)])],
    { env: peerEnvironment("mallet") },
  );
  const trace: Point[] = [];
  let started = NaN;
  for await (const line of createInterface(stderr)) {
    if (line.startsWith("Data loaded")) started = performance.now();
    const [, likelihood] = /^<\d+> LL\/token: (\S+)/.exec(line) ?? [];
    if (likelihood) trace.push({ ms: performance.now() - started, likelihood: Number(likelihood) });
  }
  if (trace.length === 0) throw new Error("MALLET printed no likelihood.");
  return trace;
}

function ourTrace(documents: Documents, topics: number, seed: number): Point[] {
  const started = performance.now();
  const random = seededRandom(seed);
  const chain = startChain(trainingSetOf(...documents), topics, ALPHA, random);
  return range(SWEEPS / 10).map(() => {
    const likelihood = logLikelihood(runChain(chain, 10, random));
    return { ms: performance.now() - started, likelihood };
  });
}

export async function benchLda({ file = "", top = 2000, topicCounts = [4, 10, 30], seeds = 3 } = {}): Promise<
  LdaFigures[]
> {
  const documents = await inventorDocuments(file || (await corpusFile({ patents: 10_000 })), top);
  const lines = documents[1].map((own) => own.flatMap((text) => documents[0][text]));
  const folder = mkdtempSync(path.join(tmpdir(), "claimtrail-bench-"));
  const [text, input] = [path.join(folder, "documents.txt"), path.join(folder, "documents.mallet")];
  const figures: LdaFigures[] = [];
  try {
    writeFileSync(text, lines.map((words, line) => `${line} x ${words.join(" ")}\n`).join(""));
    execFileSync(
      "mallet",
      ["import-file", "--input", text, "--output", input, "--keep-sequence", "--token-regex", "[0-9]+"],
      { env: peerEnvironment("mallet") },
    );
    for (const topics of topicCounts) {
      const runs: number[][] = [];
      for (const seed of range(1, seeds + 1)) {
        const theirs = await malletTrace(input, topics, seed);
        const ours = ourTrace(documents, topics, seed);
        const [theirEnd, ourEnd] = [theirs, ours].map((trace) => trace[trace.length - 1]);
        const goal = Math.min(theirEnd.likelihood, ourEnd.likelihood);
        const [malletMs, oursMs] = [theirs, ours].map(
          (trace) => trace.find(({ likelihood }) => likelihood >= goal)?.ms ?? NaN,
        );
        runs.push([malletMs, oursMs, theirEnd.ms, ourEnd.ms, theirEnd.likelihood, ourEnd.likelihood]);
      }
      const middles = runs[0].map((_, column) => Number(median(runs, (run) => run[column])?.toPrecision(4)));
      const [malletMs, oursMs, malletFullMs, oursFullMs, malletLikelihood, ourLikelihood] = middles;
      figures.push({
        topics,
        tokens: lines.flat().length,
        malletMs,
        oursMs,
        malletFullMs,
        oursFullMs,
        malletLikelihood,
        ourLikelihood,
      });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return figures;
}

if (process.argv[1] === import.meta.filename) console.table(await benchLda({ file: process.argv[2] }));
