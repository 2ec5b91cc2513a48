import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { OPEN_STATES } from "@/lib/base/job-status";
import { closeDatabase, db } from "@/lib/db/client";
import { pick, type Random, seededRandom } from "@/lib/math/random";
import type { PatentRecord } from "@/lib/patent/record";
import { claimtrailJson } from "@/test/cli";
import { type HttpClient, signUpOverHttp } from "@/test/http-client";
import { startServer } from "@/test/server";
import { corpus, type CorpusOptions } from "./corpus";
import { QUERY_CLASSES, type QueryClass, queryText, wordDrawer } from "./queries";
import { milliseconds } from "./timing";
import { writeCorpus } from "./write-corpus";

const SAMPLE_SIZE = 5000;

export const BENCH_FOLDER = path.join(tmpdir(), "claimtrail-bench");
export const INSTALLS_FOLDER = path.join(BENCH_FOLDER, "installs");
const IMPORT_RATE_FILE = "imports-per-second";

/** A generated corpus in an install of its own, with a server, one lead, and things to ask of it. */
export interface Workload {
  options: CorpusOptions;
  data: string;
  importsPerSecond: number;
  /** How long the worker took over what it prepares for a new corpus. */
  settledMs: number;
  server: Awaited<ReturnType<typeof startServer>>;
  lead: HttpClient;
  random: Random;
  /** Of any class, unless one is named. */
  query(kind?: QueryClass): string;
  patent(): PatentRecord;
  /** The query for a subclass that has not been given before, since a field's reports are stored. */
  subclass(): string;
  /** A file of patents that the install does not have yet. */
  morePatents(patents: number): Promise<string>;
  cli(...args: string[]): ReturnType<typeof claimtrailJson>;
}

export function corpusName({ patents, longText }: CorpusOptions): string {
  return `${patents}${longText ? "-long" : ""}`;
}

/** Written once, and kept for later runs. */
export async function corpusFile(options: CorpusOptions): Promise<string> {
  const file = path.join(BENCH_FOLDER, `corpus-${corpusName(options)}-${options.seed ?? 1}.jsonl`);
  mkdirSync(BENCH_FOLDER, { recursive: true });
  if (!existsSync(file))
    await writeCorpus(`${file}.part`, options).then(() => renameSync(`${file}.part`, file));
  return file;
}

/** A data folder that holds just the corpus. It is imported, and timed, once in a run. */
export async function installed(options: CorpusOptions): Promise<string> {
  const data = path.join(INSTALLS_FOLDER, corpusName(options));
  if (existsSync(path.join(data, IMPORT_RATE_FILE))) return data;
  const file = await corpusFile(options);
  rmSync(data, { recursive: true, force: true });
  const time = await milliseconds(() => claimtrailJson(["import", file], data));
  writeFileSync(path.join(data, IMPORT_RATE_FILE), String(Math.round((1000 * options.patents) / time)));
  return data;
}

/** The same, for a part that changes it. The copy goes when the process ends. */
export async function copyOfInstall(options: CorpusOptions): Promise<string> {
  const copy = path.join(INSTALLS_FOLDER, `copy-${process.pid}`);
  cpSync(await installed(options), copy, { recursive: true });
  process.once("exit", () => rmSync(copy, { recursive: true, force: true }));
  return copy;
}

export async function workerIsIdle(data: string): Promise<void> {
  process.env.CLAIMTRAIL_DATA = data;
  do await sleep(1000);
  while (await db().job.count({ where: { state: { in: OPEN_STATES }, runAfter: { lte: new Date() } } }));
  await closeDatabase();
}

export async function withWorkload<Figures>(
  options: CorpusOptions,
  measure: (workload: Workload) => Promise<Figures>,
): Promise<Figures> {
  const data = await copyOfInstall(options);
  const cli: Workload["cli"] = (...args) => claimtrailJson(args, data);
  const sample: PatentRecord[] = [];
  for (const record of corpus(options)) if (sample.push(record) === SAMPLE_SIZE) break;
  const random = seededRandom(2);
  const drawWords = wordDrawer(sample, random);
  const subclasses = [...new Set(sample.map(({ ipc }) => ipc[0].slice(0, 4)))];
  let seed = 1;
  const server = await startServer(data);
  const workload: Workload = {
    options,
    data,
    importsPerSecond: Number(readFileSync(path.join(data, IMPORT_RATE_FILE), "utf8")),
    settledMs: Math.round(await milliseconds(() => workerIsIdle(data))),
    server,
    lead: await signUpOverHttp(server.url, server.setupPath, "lead"),
    random,
    query: (kind = pick(QUERY_CLASSES, random)) => queryText(kind, drawWords(kind)),
    patent: () => pick(sample, random),
    subclass: () => `ipc:${subclasses.shift()}`,
    morePatents: (patents) => corpusFile({ patents, seed: ++seed, firstSerial: seed * 5_000_000 }),
    cli,
  };
  try {
    return await measure(workload);
  } finally {
    await workload.server.stop();
  }
}
