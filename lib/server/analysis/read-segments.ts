import type { Segment, SegmentKind, SegmentWriter } from "@/lib/analysis/segment";
import { pause } from "@/lib/base/pause";
import { inSlices } from "@/lib/base/steps";
import { loadModel, modelStamp } from "@/lib/db/fitted-models";
import { changedPatentIds, readPatents } from "@/lib/db/patents";
import { IntList } from "@/lib/math/int-list";
import { BLOCK_SIZE, blockName, blockOf, type BlockSource, storedMark } from "./segment-blocks";

/** A stored block is worth reading for this many of its patents, since later requests will want the others. */
const FEWEST_OF_BLOCK = 8;

export interface ReadSegment<Columns> extends Segment<Columns> {
  /** The rows that are not out of date. */
  rows: Int32Array;
}

const everyRow = (ids: Int32Array): Int32Array => ids.map((_, row) => row);

async function byBlock(ids: Int32Array): Promise<(IntList | undefined)[]> {
  const blocks: (IntList | undefined)[] = [];
  await inSlices(ids.length, (from, to) => {
    for (let index = from; index < to; index++)
      (blocks[blockOf(ids[index])] ??= new IntList()).push(ids[index]);
  });
  return blocks;
}

async function storedSegment<Columns>(
  kind: SegmentKind<Columns>,
  block: number,
): Promise<Segment<Columns> | undefined> {
  const name = blockName(kind, block);
  const stamp = await modelStamp<BlockSource>(name);
  if (stamp?.builtFrom.format !== kind.format) return undefined;
  return (await loadModel<BlockSource, Segment<Columns>>(name, stamp.version))?.value;
}

/** Hands the patents' records to the writers, and returns the ids of those that exist. */
export async function writeSegments(writers: SegmentWriter<unknown>[], ids: Int32Array): Promise<Int32Array> {
  const found: number[] = [];
  for await (const patents of readPatents(ids)) {
    for (const patent of patents) {
      for (const writer of writers) writer.add(patent);
      found.push(patent.id);
    }
  }
  return Int32Array.from(found);
}

/**
 * Columns that hold each of the patents once, and perhaps others, as they were at `revision` or later. They come
 * from the stored blocks, and for what has changed since from the records. It does not ask who may see them.
 */
export async function* readSegments<Columns>(
  kind: SegmentKind<Columns>,
  ids: Int32Array,
  revision: number,
): AsyncGenerator<ReadSegment<Columns>> {
  const blocks = await byBlock(ids);
  const mark = blocks.some((wanted) => wanted && wanted.length >= FEWEST_OF_BLOCK)
    ? await storedMark([kind])
    : undefined;
  const changes = mark ? await byBlock(await changedPatentIds(mark.revision, revision)) : [];
  const unread = new IntList();
  for (const [block, wanted] of blocks.entries()) {
    if (!wanted) continue;
    await pause();
    const changed = new Set(changes[block]?.view());
    const unchanged = wanted.view().filter((id) => !changed.has(id));
    const isStored = block < (mark?.blocks ?? 0) && unchanged.length >= FEWEST_OF_BLOCK;
    const segment = isStored ? await storedSegment(kind, block) : undefined;
    if (segment) {
      yield { ...segment, rows: everyRow(segment.ids).filter((row) => !changed.has(segment.ids[row])) };
    }
    // In order of id, which is the order on disk.
    const rest = segment ? wanted.view().filter((id) => changed.has(id)) : wanted.view();
    for (const id of rest.sort()) unread.push(id);
  }
  for (let start = 0; start < unread.length; start += BLOCK_SIZE) {
    const writer = kind.writer();
    const found = await writeSegments([writer], unread.view().subarray(start, start + BLOCK_SIZE));
    yield { ids: found, columns: writer.finish(), rows: everyRow(found) };
  }
}
