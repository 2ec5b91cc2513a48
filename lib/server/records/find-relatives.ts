import { pause } from "@/lib/base/pause";
import { selectRows } from "@/lib/db/bulk";
import { chunks } from "@/lib/db/chunks";
import { db } from "@/lib/db/client";
import type { Patent } from "@/lib/db/generated/client";
import { unpackFields, unpackStandIns } from "@/lib/db/patent-row";
import { LIBRARY, NOBODY } from "@/lib/db/scope";
import { FamilyGraph, type Membership } from "@/lib/patent/families/family-graph";
import {
  firmKeys,
  keepsNumberAtGrant,
  listedBase,
  ownMemberKeys,
  probableKey,
} from "@/lib/patent/families/family-keys";
import { numberBase } from "@/lib/patent/number";
import { type InventorChange, inventorChange } from "@/lib/patent/people/inventor-change";
import type { RecordChange } from "./pending-changes";
import { ROW_COLUMNS } from "./record-row";

const ROWS_AT_ONCE = 250;

type Row = Pick<Patent, (typeof ROW_COLUMNS)[number]>;

export interface Member extends Pick<Row, "id" | "owner" | "standsFor" | "number" | "cluster">, Membership {
  isCopy: boolean;
  inventors: InventorChange;
}

/** Changed records, and everything that their owner sees linked to them or that once was. */
export class Relatives {
  readonly graph = new FamilyGraph();
  /** The records in the graph, by their own ids. */
  readonly members = new Map<number, Member>();
  /** Every row that was read, by id: also removed ones, and the library's that the team has records for. */
  readonly rows = new Map<number, Membership>();
  /** For each key of the owner's records, one that has it. */
  readonly holders = new Map<string, number>();
  /** The record that the owner's table of keys names for each key that it has. */
  readonly stored = new Map<string, number>();
  /** Other owners' records that were met. */
  readonly others: { id: number; owner: string }[] = [];
  private readonly owner: string;
  private readonly met = new Set<number>();
  private unread: number[] = [];
  private readonly asked = { keys: new Set<string>(), bases: new Set<string>(), clusters: new Set<string>() };

  /** `owners` are the changes' owner, and the library if that is another that it sees. */
  constructor(private readonly owners: string[]) {
    [this.owner] = owners;
  }

  async find(changes: RecordChange[]): Promise<void> {
    for (const { id } of changes) this.meet(id, this.owner);
    await this.followKeys(changes.flatMap(({ lostKeys = [] }) => lostKeys));
    while (this.unread.length > 0) {
      const ids = this.unread.sort((one, other) => one - other);
      this.unread = [];
      for (const some of chunks(ids, ROWS_AT_ONCE)) {
        await this.follow(await selectRows(db(), "Patent", ROW_COLUMNS, "id", some));
        await pause();
      }
    }
  }

  private meet(id: number, owner: string): void {
    if (this.met.has(id) || owner === NOBODY) return;
    this.met.add(id);
    if (this.owners.includes(owner)) this.unread.push(id);
    else this.others.push({ id, owner });
  }

  private async follow(rows: Row[]): Promise<void> {
    const keys: string[] = [];
    const bases: string[] = [];
    for (const row of rows) {
      this.rows.set(row.id, { family: row.family, firmFamily: row.firmFamily });
      if (row.owner === NOBODY) continue;
      const standIns = unpackStandIns(row.standIns);
      for (const [team, id] of Object.entries(standIns)) this.meet(id, team);
      if (row.standsFor) this.meet(row.standsFor, LIBRARY);
      if (this.owner in standIns) continue;
      for (const key of this.add(row)) {
        if (this.asked.keys.has(key)) continue;
        this.asked.keys.add(key);
        keys.push(key);
        const base = listedBase(key);
        if (base) bases.push(base);
      }
      keys.push(...ownMemberKeys(row.number));
      if (keepsNumberAtGrant(row.number)) bases.push(numberBase(row.number));
    }
    await this.followKeys(keys);
    const unasked = bases.filter((base) => !this.asked.bases.has(base) && this.asked.bases.add(base));
    for (const { id, owner } of await selectRows(db(), "Patent", ["id", "owner"], "base", unasked))
      this.meet(id, owner);
    for (const owner of this.owners) {
      const clusters = rows
        .filter((row) => (row.owner === NOBODY ? this.owner : row.owner) === owner)
        .map(({ cluster }) => cluster)
        .filter(
          (cluster) =>
            !this.asked.clusters.has(`${owner} ${cluster}`) && this.asked.clusters.add(`${owner} ${cluster}`),
        );
      for (const { id } of await selectRows(db(), "Patent", ["id"], "cluster", clusters, owner))
        this.meet(id, owner);
    }
  }

  /** Puts a record in the graph, and returns its keys. */
  private add(row: Row): string[] {
    const { id, standsFor, owner, number, family, firmFamily, cluster } = row;
    const { record, notes } = unpackFields(row);
    const keys = [...firmKeys(record), ...(notes.otherKeys ?? [])];
    const guess = probableKey(record);
    const inLibrary = owner === LIBRARY || standsFor !== null;
    this.graph.add({ id: standsFor ?? id, inLibrary, number, date: record.publicationDate, guess }, keys);
    const [isCopy, inventors] = [notes.isCopy ?? false, inventorChange(row, record)];
    this.members.set(id, { id, owner, standsFor, number, family, firmFamily, cluster, isCopy, inventors });
    if (guess) keys.push(guess);
    if (owner === this.owner) for (const key of keys) if (!this.holders.has(key)) this.holders.set(key, id);
    return keys;
  }

  private async followKeys(keys: string[]): Promise<void> {
    for (const { key, owner, patentId } of await selectRows(
      db(),
      "FamilyKey",
      ["key", "owner", "patentId"],
      "key",
      keys,
    )) {
      if (owner === this.owner) this.stored.set(key, patentId);
      this.meet(patentId, owner);
    }
  }
}
