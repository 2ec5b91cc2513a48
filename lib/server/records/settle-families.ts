import { deleteRows, selectRows, updatePatents, upsertRows } from "@/lib/db/bulk";
import { chunks } from "@/lib/db/chunks";
import { type Db, db, write } from "@/lib/db/client";
import { takeRevisions } from "@/lib/db/patents";
import { LIBRARY, NOBODY } from "@/lib/db/scope";
import type { Membership } from "@/lib/patent/families/family-graph";
import { type InventorChange, inventorRemoval } from "@/lib/patent/people/inventor-change";
import { loadRecords, ownersSeenBy } from "./load-records";
import { type Member, Relatives } from "./find-relatives";
import { nextChanges, type Pending, queueAgain, queueChanges, type RecordChange } from "./pending-changes";
import { saveRecords } from "./save-records";

const RECORDS_PER_PASS = 5000;
const KEYS_PER_WRITE = 20_000;
const COPIES_PER_WRITE = 250;

type Placed = Member & { now: Membership & { cluster: number } };

const differs = (one: Membership, other: Membership): boolean =>
  one.family !== other.family || one.firmFamily !== other.firmFamily;

/**
 * Works out afresh the families of the next changed records, and of all that are linked to them. It writes only
 * briefly, and can be repeated if it is cut off. Returns false if nothing had changed.
 */
export async function settleNextFamilies(): Promise<boolean> {
  const pending = await nextChanges("families", RECORDS_PER_PASS, () => 1);
  if (!pending) return false;
  const { owner, changes } = pending;
  const relatives = new Relatives(await ownersSeenBy(owner));
  await relatives.find(changes);
  const groups = relatives.graph.group();
  const placed = Array.from(
    relatives.members.values(),
    (member) => Object.assign(member, { now: groups.get(member.standsFor ?? member.id) }) as Placed,
  );
  await saveKeys(pending, relatives, new Map(placed.map(({ id, now }) => [id, now.cluster])));
  if (owner !== LIBRARY) await saveCopies(owner, placed, relatives);
  const teams = owner === LIBRARY ? await teamRecordsNear(relatives) : [];
  await write(async (tx) => {
    const own = placed.filter((member) => member.owner === owner);
    await saveMemberships(tx, own);
    await queueChanges(tx, "people", owner, inventorChanges(changes, own));
    await queueAgain(tx, teams);
    await deleteRows(tx, "PendingChanges", "id", pending.queued);
  });
  return true;
}

/** Each key is left with a record in the cluster of those that have it, for later records to find. */
async function saveKeys(
  { owner, changes }: Pending<RecordChange>,
  { holders, stored }: Relatives,
  clusters: Map<number, number>,
): Promise<void> {
  const moved = [...holders].filter(([key, id]) => clusters.get(stored.get(key) ?? 0) !== clusters.get(id));
  for (const some of chunks(moved, KEYS_PER_WRITE))
    await write((tx) =>
      upsertRows(
        tx,
        "FamilyKey",
        ["key", "owner"],
        ["patentId"],
        some.map(([key, id]) => [key, owner, id]),
      ),
    );
  const lost = changes
    .flatMap(({ lostKeys = [] }) => lostKeys)
    .filter((key) => stored.has(key) && !holders.has(key));
  for (const some of chunks(lost, KEYS_PER_WRITE))
    await write((tx) => deleteRows(tx, "FamilyKey", "key", some, owner));
}

/**
 * Where a team's files put a record of the library in another family, the team gets a copy of it to say so, and
 * loses it when they no longer do. Either is queued, so the next pass gives a new copy its family.
 */
async function saveCopies(teamId: string, placed: Placed[], { rows }: Relatives): Promise<void> {
  const changed = placed.filter((member) =>
    member.owner === LIBRARY
      ? differs(member, member.now)
      : member.isCopy && !differs(rows.get(member.standsFor ?? 0) ?? member, member.now),
  );
  for (const some of chunks(changed, COPIES_PER_WRITE)) {
    await write(async (tx) => {
      const recordsOf = await loadRecords(tx, teamId, some);
      for (const { number, id, standsFor, isCopy } of some)
        recordsOf(number).copies.set(standsFor ?? id, !isCopy);
      await saveRecords(tx, teamId, new Set(some.map(({ number }) => recordsOf(number))));
    });
  }
}

/** The teams' records that are linked to these of the library's, or that were. */
async function teamRecordsNear({ others, rows }: Relatives): Promise<{ id: number; owner: string }[]> {
  const families = Array.from(rows.values(), ({ family }) => family);
  const members = await selectRows(db(), "Patent", ["id", "owner"], "family", families);
  return [...others, ...members.filter(({ owner }) => owner !== LIBRARY && owner !== NOBODY)];
}

async function saveMemberships(tx: Db, own: Placed[]): Promise<void> {
  const moved = own.filter((member) => differs(member, member.now) || member.cluster !== member.now.cluster);
  if (moved.length === 0) return;
  const revision = await takeRevisions(tx, moved.length);
  await updatePatents(
    tx,
    { family: "INTEGER", firmFamily: "INTEGER", cluster: "INTEGER", revision: "INTEGER" },
    moved.map(({ id, now }, index) => [id, now.family, now.firmFamily, now.cluster, revision + index]),
  );
}

/** A shared family is evidence that two names are one person, so a record that changes its family counts as changed. */
function inventorChanges(changes: RecordChange[], own: Placed[]): InventorChange[] {
  const found = new Map<number, InventorChange>(changes.map(({ id }) => [id, inventorRemoval(id)]));
  for (const { id, family, now, inventors } of own) {
    inventors.family = now.family;
    if (found.has(id) || family !== now.family) found.set(id, inventors);
  }
  const old = new Set(changes.flatMap(({ id, isNew }) => (isNew ? [] : id)));
  for (const { id, former = [], isNew } of changes) {
    const change = found.get(id) as InventorChange;
    change.former = [...change.former, ...former];
    if (isNew && !old.has(id)) change.isNew = true;
  }
  return [...found.values()].filter(({ former, inventors }) => former.length + inventors.length > 0);
}
