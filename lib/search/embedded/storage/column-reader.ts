import type { FacetName } from "@/lib/query/search-spec";
import { asInts } from "./buffers";
import { type ListColumn, type Lists, PAGE_SLOTS, type ScalarColumn } from "./columns";
import { FacetValues } from "./facet-values";
import type { FileState, IndexFile } from "./index-file";

/** Room to grow, so that a long import does not copy each column at each commit. */
const SLACK = 1.125;
const NO_VALUES: Int32Array = new Int32Array(0);

function withRoom(values: Int32Array, length: number): Int32Array {
  if (length <= values.length) return values;
  const larger = new Int32Array(Math.ceil(length * SLACK));
  larger.set(values);
  return larger;
}

function wholePages(slots: number): number {
  return Math.ceil(slots / PAGE_SLOTS) * PAGE_SLOTS;
}

/**
 * Columns in memory, for as long as the index is not begun again. Each is read on first use, and after a commit
 * only its changed pages are. They are changed in place, so what was given for an earlier state is then void.
 */
export class ColumnReader {
  private readonly held = new Map<string, { revision: number; column: unknown }>();

  constructor(private readonly file: IndexFile) {}

  scalars(name: ScalarColumn, state: FileState): Int32Array {
    return this.upToDate(name, state, NO_VALUES, (old, since) => {
      const values = withRoom(old, wholePages(state.slots));
      const changed = this.file
        .sql<{ page: number; data: Buffer }>("SELECT page, data FROM pages WHERE name = ? AND revision > ?")
        .iterate(name, since);
      for (const { page, data } of changed) values.set(asInts(data), page * PAGE_SLOTS);
      return values;
    }).subarray(0, state.slots);
  }

  /** A page that changes may move all the later values, so the pages from there on are read. */
  lists(name: ListColumn, state: FileState): Lists {
    return this.upToDate<Lists>(
      name,
      state,
      { starts: new Int32Array(1), values: NO_VALUES },
      (old, since) => {
        const first = this.file
          .sql<number | null>("SELECT min(+page) FROM pages WHERE name = ? AND revision > ?")
          .pluck()
          .get(name, since);
        if (typeof first !== "number") return old;
        const select = <Value>(what: string): IterableIterator<Value> =>
          this.file
            .sql<Value>(`SELECT ${what} FROM pages WHERE name = ? AND page >= ? ORDER BY page`)
            .pluck()
            .iterate(name, first);
        let slot = first * PAGE_SLOTS;
        const starts = withRoom(old.starts, wholePages(state.slots) + 1);
        const [bytes] = select<number>("sum(length(data))");
        const values = withRoom(old.values, starts[slot] + bytes / 4 - (wholePages(state.slots) - slot));
        for (const blob of select<Buffer>("data")) {
          const page = asInts(blob);
          values.set(page.subarray(PAGE_SLOTS), starts[slot]);
          for (let at = 0; at < PAGE_SLOTS; at++, slot++) starts[slot + 1] = starts[slot] + page[at];
        }
        return { starts, values };
      },
    );
  }

  facetValues(facet: FacetName, state: FileState): FacetValues {
    return this.upToDate(`${facet} values`, state, FacetValues.EMPTY, (old, since) =>
      old.withStored(this.file, facet, since),
    );
  }

  private upToDate<Column>(
    name: string,
    { revision }: FileState,
    empty: Column,
    update: (old: Column, since: number) => Column,
  ): Column {
    const held = this.held.get(name) ?? { revision: 0, column: empty };
    if (held.revision === revision) return held.column as Column;
    const column = update(held.column as Column, held.revision);
    this.held.set(name, { revision, column });
    return column;
  }
}
