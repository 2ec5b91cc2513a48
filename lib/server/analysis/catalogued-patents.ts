import pLimit, { type LimitFunction } from "p-limit";
import { Catalogue } from "@/lib/analysis/catalogue";
import { CHART_SEGMENTS } from "@/lib/analysis/record-attributes";
import { inSlices } from "@/lib/base/steps";
import { processCache } from "@/lib/config/process-cache";
import { lastPatentId } from "@/lib/db/held-patent-ids";
import { changedPatentIds, currentRevision } from "@/lib/db/patents";
import { IntList } from "@/lib/math/int-list";
import { readSegments } from "./read-segments";
import { BLOCK_SIZE } from "./segment-blocks";

/** A set of patents: at each place an id, and its row in the catalogue. */
export interface CataloguedPatents {
  catalogue: Catalogue;
  ids: Int32Array;
  rows: Int32Array;
}

interface Cache {
  catalogue: Catalogue;
  /**
   * By patent id: one more than its row, or 0. It is negative once the patent has changed, so that a request
   * that is under way still finds the row.
   */
  rows: Int32Array;
  /** Changes up to this one have been noticed. */
  revision: number;
  turn: LimitFunction;
}

/** Rows of patents that have changed since are dropped with the whole cache, once there are surely this many. */
const MOST_OUTDATED = 100_000;

function cacheFor(revision: number, lastId: number): Cache {
  const kept = processCache<Cache>("analysis", 1);
  let cache = kept.get("catalogue");
  if (!cache || cache.catalogue.size > 2 * lastId + MOST_OUTDATED) {
    cache = { catalogue: new Catalogue(), rows: new Int32Array(), revision, turn: pLimit(1) };
    kept.set("catalogue", cache);
  }
  if (cache.rows.length <= lastId) {
    const longer = new Int32Array(lastId + BLOCK_SIZE);
    longer.set(cache.rows);
    cache.rows = longer;
  }
  return cache;
}

async function noticeChanges(cache: Cache, revision: number): Promise<void> {
  const since = cache.revision;
  const changed = await changedPatentIds(since, revision);
  for (const id of changed) if (cache.rows[id] > 0) cache.rows[id] *= -1;
  if (cache.revision >= since) cache.revision = Math.max(since, revision);
}

async function lackingOf(cache: Cache, ids: Int32Array): Promise<Int32Array> {
  const lacking = new IntList();
  await inSlices(ids.length, (from, to) => {
    for (let place = from; place < to; place++) if (cache.rows[ids[place]] <= 0) lacking.push(ids[place]);
  });
  return lacking.view();
}

async function read(cache: Cache, wanted: Int32Array, revision: number): Promise<void> {
  for await (const { ids, columns, rows } of readSegments(CHART_SEGMENTS, wanted, revision)) {
    const added = rows.filter((row) => cache.rows[ids[row]] <= 0);
    const first = cache.catalogue.add(columns, added);
    added.forEach((row, index) => (cache.rows[ids[row]] = first + index + 1));
    // Another request may have noticed later changes meanwhile, which these rows can lack.
    cache.revision = Math.min(cache.revision, revision);
  }
}

/** Reads only the patents that this process has not met since they last changed. It does not ask who may see them. */
export async function cataloguedPatents(wanted: Int32Array): Promise<CataloguedPatents> {
  const revision = await currentRevision();
  const cache = cacheFor(revision, await lastPatentId());
  await noticeChanges(cache, revision);
  const lacking = await lackingOf(cache, wanted);
  // Long readings take turns, so that two people who chart everything read it once.
  if (lacking.length <= BLOCK_SIZE) await read(cache, lacking, revision);
  else await cache.turn(async () => read(cache, await lackingOf(cache, lacking), revision));

  const [ids, rows] = [new Int32Array(wanted.length), new Int32Array(wanted.length)];
  let count = 0;
  await inSlices(wanted.length, (from, to) => {
    for (let place = from; place < to; place++) {
      const row = Math.abs(cache.rows[wanted[place]]) - 1;
      if (!(row >= 0)) continue;
      ids[count] = wanted[place];
      rows[count++] = row;
    }
  });
  return { catalogue: cache.catalogue, ids: ids.subarray(0, count), rows: rows.subarray(0, count) };
}
