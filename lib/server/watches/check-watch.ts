import { isAppError } from "@/lib/base/app-error";
import { formatDay } from "@/lib/base/format";
import { upsertRows } from "@/lib/db/bulk";
import { write } from "@/lib/db/client";
import { deleteRemovedHits, readHits, type StoredHit } from "@/lib/db/queues";
import { EVERYTHING } from "@/lib/search/condition";
import { memberOf } from "@/lib/watches/family-news";
import type { WatchCoverage } from "@/lib/watches/views";
import { findHits, type NewHit } from "./find-hits";
import { findMatches } from "./find-matches";
import { arrivedSince, type Findings, findingsWithout } from "./findings";
import { hitBatches } from "./hit-batches";
import { type TeamData, watchState } from "./team-data";
import { coverageOf, type ProjectWatch } from "./watch-access";
import { type Memory, packMemory, readMemory } from "./watch-memory";

const HIT_KEY = ["watchId", "round", "patentId"];
const HIT_COLUMNS = ["day", "reason", "score", "kind", "collectionId"];

interface Outcome {
  coverage: WatchCoverage;
  /** The next try may see more of the same data. */
  isPartial?: boolean;
  memory?: Memory;
  hits?: NewHit[];
  /** Earlier hits that no longer stand. */
  dropped?: StoredHit[];
}

const union = (...lists: Iterable<number>[]): Int32Array =>
  Int32Array.from(new Set(lists.flatMap((list) => [...list])));

/** After a collection's removal, a watch is as if those files had never been imported. */
function afterRemoval(memory: Memory, { matches, limited, members = [] }: Findings): Memory {
  const [inside, outside] = [new Set(matches.ids), new Set(limited?.matches.ids)];
  return {
    ...memory,
    matched: memory.matched.filter((id) => inside.has(id)),
    outside: memory.outside.filter((id) => outside.has(id)),
    members: members.map(memberOf),
  };
}

async function compare(watch: ProjectWatch, data: TeamData, settled?: number): Promise<Outcome> {
  const { actor, scope, corpus, collections, familyOf } = data;
  const stored = await readMemory(watch.id, scope, corpus);
  const run = { watch, actor, scope, checkedAt: stored?.revision };
  const found = await findMatches(run);
  // What another import has stored since has no families yet, and is left for that import's own check.
  const seen = settled === undefined ? undefined : Math.max(settled, stored?.revision ?? watch.since);
  const [late] = seen === undefined ? [[]] : await arrivedSince(scope, seen, [EVERYTHING]);
  const findings = late.length > 0 ? findingsWithout(found, new Set(late)) : found;
  const lost = stored?.collections.filter((id) => !collections.includes(id)) ?? [];
  const before = stored && lost.length > 0 ? afterRemoval(stored, findings) : stored;
  const { subject, matches, limited, members = [] } = findings;
  const matching = new Set(Array.from(matches.ids, familyOf));
  const wider = new Set(Array.from(limited?.matches.ids ?? [], familyOf));
  // A hit waits even if it stops matching, unless what it came with was removed.
  const dropped = (await readHits([watch.id])).filter(({ kind, family, collectionId }) =>
    kind === "outside"
      ? matching.has(family) || !wider.has(family)
      : collectionId !== null && lost.includes(collectionId) && (members.length > 0 || !matching.has(family)),
  );
  const lacking = findings.lacking?.ids.filter((id) => findings.members || !matching.has(familyOf(id)));
  const families = new Set(Array.from(lacking ?? [], familyOf)).size;
  return {
    coverage: {
      subject,
      collections: limited?.collections,
      lacking: families > 0 ? { families, fields: findings.lacking?.fields ?? "" } : undefined,
    },
    memory: {
      revision: seen ?? data.revision,
      collections,
      matched: union(before?.matched ?? [], matches.ids),
      outside: union(before?.outside ?? [], limited?.matches.ids ?? []),
      lacking: lacking ?? new Int32Array(),
      members: members.map(memberOf),
    },
    hits: await findHits(run, findings, before, familyOf),
    dropped,
    isPartial: late.length > 0,
  };
}

/** A watch that cannot be run says why, and keeps what it knew: it catches up once it can. */
async function outcomeOf(watch: ProjectWatch, data: TeamData, settled?: number): Promise<Outcome> {
  try {
    return await compare(watch, data, settled);
  } catch (error) {
    if (!isAppError(error)) throw error;
    const { collections } = coverageOf(watch);
    return {
      coverage: { subject: "", collections, problem: error.message },
      isPartial: error.code === "unavailable",
    };
  }
}

/**
 * Runs a watch, and adds the families that did not match before to its queue. Of two checks at once one counts, and it
 * says whether this one did.
 */
export async function checkWatch(watch: ProjectWatch, data: TeamData, settled?: number): Promise<boolean> {
  const state = await watchState(watch, data);
  const { coverage, memory, hits = [], dropped = [], isPartial } = await outcomeOf(watch, data, settled);
  const [watchId, round, day] = [watch.id, watch.checks + 1, formatDay(Date.now())];
  const rows = hits.map(({ id, reason, score, kind, collectionId }) => [
    ...[watchId, round, id, day, JSON.stringify(reason), score, kind],
    collectionId ?? null,
  ]);
  return write(async (tx) => {
    const { count } = await tx.watch.updateMany({
      where: { id: watchId, checks: watch.checks },
      data: { checks: round, state: isPartial ? "" : state, coverage: JSON.stringify(coverage) },
    });
    if (count === 0) return false;
    await deleteRemovedHits(tx, watchId);
    for (const where of hitBatches(dropped)) await tx.watchHit.deleteMany({ where });
    await upsertRows(tx, "WatchHit", HIT_KEY, HIT_COLUMNS, rows);
    if (!memory) return true;
    const packed = packMemory(memory);
    await tx.watchMemory.upsert({ where: { watchId }, create: { watchId, ...packed }, update: packed });
    return true;
  });
}
