import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { deleteRows, selectRows, updatePatents, upsertRows } from "@/lib/db/bulk";
import { chunks } from "@/lib/db/chunks";
import { type Db, db, write } from "@/lib/db/client";
import { packPeople, unpackPeople } from "@/lib/db/patent-row";
import { takeRevisions } from "@/lib/db/patents";
import { readSetting, writeSetting } from "@/lib/db/settings";
import { withLease } from "@/lib/jobs/lease";
import { MentionFiler } from "@/lib/patent/people/file-mentions";
import type { InventorChange } from "@/lib/patent/people/inventor-change";
import { type Arrival, type Reassignment, resolveBlock } from "@/lib/patent/people/resolve-block";
import { acrossScripts } from "./across-scripts";

/** A pass reads and writes each block once, in order, so a larger one is cheaper but needs more memory. */
const MENTIONS_PER_PASS = 400_000;
const BLOCKS_PER_WRITE = 1000;

/**
 * Where a name is filed depends on the blocks that are known, and a pass changes those. So it keeps what it
 * started from and how far it has come, and ends the same whether or not it was cut off.
 */
const BEGUN_PASS = {
  name: "people.pass",
  schema: z.object({ lastId: z.number(), known: z.array(z.tuple([z.string(), z.string()])) }).optional(),
};
const BLOCKS_DONE = { name: "people.blocks-done", schema: z.number().default(0) };

interface FiledPass {
  /** By the key of their block. */
  arrivals: Map<string, Arrival[]>;
  changedPatents: Set<number>;
  /** Latin spellings of Japanese names. */
  learned: Map<string, string>;
  /** The last row of the queue that it covers. */
  lastId: number;
}

/** Stored with the patents, so that an import that is killed leaves its names for the next one to resolve. */
export async function queueInventorChanges(tx: Db, changes: InventorChange[]): Promise<void> {
  if (changes.length === 0) return;
  await tx.pendingMentions.create({ data: { changes: JSON.stringify(changes) }, select: { id: true } });
}

/** Works off the queued changes. A pass leaves the queue only at its end, and one that was cut off is resumed. */
export async function resolvePeople(): Promise<void> {
  if (!(await db().pendingMentions.findFirst({ select: { id: true } }))) return;
  await withLease("people", async () => {
    while (await workOffPass());
  });
}

/**
 * Returns false if the queue was empty. A pass is the most that an import holds in memory, so each step is a
 * function of its own, whose input is garbage once it returns.
 */
async function workOffPass(): Promise<boolean> {
  const pass = await fileNextPass();
  if (!pass) return false;
  await resolveBlocks(pass);
  await write(async (tx) => {
    await upsertRows(tx, "LatinSpelling", ["native"], ["latin"], [...pass.learned]);
    await tx.pendingMentions.deleteMany({ where: { id: { lte: pass.lastId } } });
    await writeSetting(BEGUN_PASS, undefined);
    await writeSetting(BLOCKS_DONE, undefined);
  });
  return true;
}

async function queuedChanges(): Promise<{ changes: InventorChange[]; lastId: number }> {
  const changes: InventorChange[] = [];
  const begun = await readSetting(BEGUN_PASS);
  let lastId = 0;
  for (let mentions = 0; mentions < MENTIONS_PER_PASS;) {
    const row = await db().pendingMentions.findFirst({
      where: { id: { gt: lastId, lte: begun?.lastId } },
      orderBy: { id: "asc" },
    });
    if (!row) break;
    lastId = row.id;
    for (const change of JSON.parse(row.changes) as InventorChange[]) {
      changes.push(change);
      mentions += change.inventors.length + change.former.length;
    }
  }
  return { changes, lastId };
}

async function fileNextPass(): Promise<FiledPass | undefined> {
  const { changes: queued, lastId } = await queuedChanges();
  if (queued.length === 0) return undefined;
  const { changes, learned } = await acrossScripts(queued);
  const filer = new MentionFiler(changes);
  let known = (await readSetting(BEGUN_PASS))?.known;
  if (!known) {
    const rows = await selectRows(db(), "NameBlock", ["key", "givens"], "key", filer.possibleBlocks());
    known = rows.map(({ key, givens }) => [key, givens]);
    await writeSetting(BEGUN_PASS, { lastId, known });
  }
  const changedPatents = new Set(changes.map(({ patentId }) => patentId));
  return { arrivals: filer.file(new Map(known)), changedPatents, learned, lastId };
}

async function resolveBlocks({ arrivals, changedPatents }: FiledPass): Promise<void> {
  let done = await readSetting(BLOCKS_DONE);
  for (const keys of chunks([...arrivals.keys()].sort().slice(done), BLOCKS_PER_WRITE)) {
    const rows = await selectRows(db(), "NameBlock", ["key", "mentions"], "key", keys);
    const stored = new Map(rows.map(({ key, mentions }) => [key, mentions]));
    const blocks = keys.map((key) =>
      resolveBlock(key, stored.get(key), arrivals.get(key) ?? [], changedPatents),
    );
    await write(async (tx) => {
      const rows = blocks.map(({ givens, mentions }, index) => [keys[index], givens, mentions]);
      await upsertRows(tx, "NameBlock", ["key"], ["givens", "mentions"], rows);
      await deleteRows(
        tx,
        "NameBlock",
        "key",
        keys.filter((_, index) => blocks[index].isEmpty),
      );
      await reassign(
        tx,
        blocks.flatMap(({ reassignments }) => reassignments),
      );
      await writeSetting(BLOCKS_DONE, (done += keys.length));
    });
    for (const key of keys) arrivals.delete(key);
    await letOthersRun();
  }
}

async function reassign(tx: Db, reassignments: Reassignment[]): Promise<void> {
  if (reassignments.length === 0) return;
  await takeRevisions(tx, 0);
  const rows = await selectRows(
    tx,
    "Patent",
    ["id", "people"],
    "id",
    reassignments.map(({ patentId }) => patentId),
  );
  const people = new Map(rows.map((row) => [row.id, unpackPeople(row.people)]));
  for (const { patentId, position, personId } of reassignments) {
    const list = people.get(patentId) ?? [];
    // A patent that has changed meanwhile is in the queue again, and is put right by the next pass.
    if (position < list.length) list[position] = personId;
  }
  const changed = rows.flatMap(({ id, people: before }) => {
    const after = packPeople(people.get(id) ?? []);
    return after === before ? [] : [[id, after]];
  });
  const revision = await takeRevisions(tx, changed.length);
  await updatePatents(
    tx,
    { people: "TEXT", revision: "INTEGER" },
    changed.map((row, index) => [...row, revision + index]),
  );
}
