import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { withPauses } from "@/lib/base/steps";
import { processCache } from "@/lib/config/process-cache";
import { blockOf } from "@/lib/corpus/blocks";
import type { NumberColumn, TextColumn } from "@/lib/corpus/column";
import type { ColumnName, Columns } from "@/lib/corpus/columns";
import { columnFrom } from "@/lib/corpus/columns-of";
import { correctedPeople } from "@/lib/corpus/corrected-people";
import { refreshBlocks, type StoredBlock } from "@/lib/db/corpus-blocks";
import { filterIds } from "@/lib/math/int-list";
import type { Corrections } from "@/lib/patent/people/corrections";

async function loadColumn(name: ColumnName, ids: Int32Array): Promise<NumberColumn | TextColumn> {
  const wanted = new Set<number>();
  for (let place = 0, last = -1; place < ids.length; place++)
    if (blockOf(ids[place]) !== last) wanted.add((last = blockOf(ids[place])));
  const kept = processCache<Map<number, StoredBlock>>("corpus blocks", 100);
  const copies = kept.get(name) ?? new Map<number, StoredBlock>();
  kept.set(name, copies);
  await refreshBlocks(name, wanted, copies);
  const length = blockOf(ids.at(-1) ?? 0) + 1;
  return columnFrom(
    name,
    Array.from({ length }, (_, block) => (wanted.has(block) ? copies.get(block)?.block : undefined)),
  );
}

/** The patents that one scope sees, as columns. `openCorpus` gives one, and another once they have changed. */
export class Corpus {
  private readonly results = new Map<string, LRUCache<string, Promise<unknown>>>();
  private readonly isVisible: Uint8Array;

  private constructor(
    /** Ascending. Read columns at these ids alone: their blocks also hold other teams' patents. */
    readonly ids: Int32Array,
    /** Equal only for the same patents, in the same state and with the same corrections of names. */
    readonly version: string,
    private readonly people: Corrections,
  ) {
    this.isVisible = new Uint8Array((ids.at(-1) ?? 0) + 1);
    for (let place = 0; place < ids.length; place++) this.isVisible[ids[place]] = 1;
  }

  /** Of those of the patents that have been written to it. */
  static async of(visible: Int32Array, people: Corrections): Promise<Corpus> {
    const revision = (await loadColumn("revision", visible)) as NumberColumn;
    const ids = filterIds(visible, (id) => revision.at(id) >= 0);
    const hash = createHash("sha256")
      .update(ids)
      .update(new Int32Array(revision.of(ids)))
      .update(people.version);
    return new Corpus(ids, hash.digest("base64url"), people);
  }

  /** Those of the patents that it has, in the same order. */
  among(ids: Int32Array): Int32Array {
    return filterIds(ids, (id) => this.isVisible[id] === 1);
  }

  async read<Name extends ColumnName>(...names: readonly Name[]): Promise<Columns<Name>> {
    const columns: Partial<Record<Name, NumberColumn | TextColumn>> = {};
    for (const name of names) {
      const load = async (): Promise<NumberColumn | TextColumn> => {
        const column = await loadColumn(name, this.ids);
        return name === "people" ? withPauses(correctedPeople(column as TextColumn, this.people)) : column;
      };
      columns[name] = await this.derived(`column ${name}`, load);
    }
    return columns as Columns<Name>;
  }

  /** Works something out once, and keeps it until the patents change. Under one name, the latest `kept` keys stay. */
  derived<Value>(name: string, compute: () => Promise<Value>, { key = "", kept = 1 } = {}): Promise<Value> {
    const results = this.results.get(name) ?? new LRUCache<string, Promise<unknown>>({ max: kept });
    this.results.set(name, results);
    const result = (results.get(key) as Promise<Value> | undefined) ?? compute();
    results.set(key, result);
    return result.catch((error: unknown) => {
      results.delete(key);
      throw error;
    });
  }
}
