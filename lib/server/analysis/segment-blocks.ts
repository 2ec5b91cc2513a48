/**
 * Reading a million records takes ten seconds, and reading their columns well under one. So the worker keeps the
 * columns in the database, a segment for each block of ids, with a mark of the revision that all have reached.
 */
import type { SegmentKind } from "@/lib/analysis/segment";
import { modelStamp } from "@/lib/db/fitted-models";

export const BLOCK_SIZE = 4096;
export const MARK = "analysis:mark";

export interface Mark {
  /** Of each kind of segment, by name. */
  formats: Record<string, number>;
  revision: number;
  /** How many are stored. The last block is still filling, and is not among them. */
  blocks: number;
}

export interface BlockSource {
  format: number;
  revision: number;
}

export function blockOf(id: number): number {
  return Math.floor(id / BLOCK_SIZE);
}

export function blockName(kind: SegmentKind<unknown>, block: number): string {
  return `analysis:${block}:${kind.name}`;
}

/** Undefined unless segments of these kinds are stored as this release makes them. */
export async function storedMark(kinds: SegmentKind<unknown>[]): Promise<Mark | undefined> {
  const mark = (await modelStamp<Mark>(MARK))?.builtFrom;
  return kinds.every(({ name, format }) => mark?.formats[name] === format) ? mark : undefined;
}
