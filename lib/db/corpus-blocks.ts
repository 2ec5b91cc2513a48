/** The stored corpus: a fitted model for each column, with a part for each block. */
import { randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { STORED_FORMATS } from "@/lib/base/stored-formats";
import type { Block } from "@/lib/corpus/block-writer";
import { upsertRows } from "./bulk";
import { db, write } from "./client";
import { loadPart, modelStamp, saveModel } from "./fitted-models";

const PREFIX = `corpus:${STORED_FORMATS.corpus}:`;
const PROGRESS = `${PREFIX}progress`;

/** The revision up to which each group of columns has every change. */
export interface CorpusProgress {
  records: number;
  links: number;
}

export interface StoredBlock {
  version: string;
  block: Block;
}

export async function corpusProgress(): Promise<CorpusProgress> {
  return (await modelStamp<CorpusProgress>(PROGRESS))?.builtFrom ?? { records: 0, links: 0 };
}

export async function saveCorpusProgress(progress: CorpusProgress): Promise<void> {
  await write((tx) => saveModel(tx, { name: PROGRESS, teamId: null }, progress, null));
}

/** A corpus of another format goes, and with it all that was fitted on it. */
export async function deleteOtherModels(): Promise<void> {
  await write((tx) => tx.fittedModel.deleteMany({ where: { NOT: { name: { startsWith: PREFIX } } } }));
}

/** Replaces one block of some columns, given by their names. */
export async function saveBlock(part: number, columns: Map<string, Block>): Promise<void> {
  const version = randomUUID();
  const rows = Array.from(columns, ([name, block]) => [
    PREFIX + name,
    part,
    version,
    "null",
    serialize(block),
  ]);
  await write((tx) =>
    upsertRows(tx, "FittedModel", ["name", "part"], ["version", "builtFrom", "data"], rows),
  );
}

/** Brings some of a column's blocks in `copies` up to date, and reads only those that have changed. */
export async function refreshBlocks(
  column: string,
  wanted: ReadonlySet<number>,
  copies: Map<number, StoredBlock>,
): Promise<void> {
  const name = PREFIX + column;
  const stamps = await db().fittedModel.findMany({ where: { name }, select: { part: true, version: true } });
  for (const { part, version } of stamps) {
    if (!wanted.has(part) || copies.get(part)?.version === version) continue;
    const stored = await loadPart(name, part);
    if (stored) copies.set(part, { version: stored.version, block: deserialize(stored.data) });
  }
}
