import { pause } from "@/lib/base/pause";
import { buildLists } from "@/lib/math/int-lists";
import type { AttributeColumn } from "./attributes";
import { CodedLists, type PackedLists } from "./coded-lists";
import { type ChartColumns, RECORD_ATTRIBUTES, type RecordAttribute } from "./record-attributes";
import { byName } from "./segment";

interface Column {
  lists: CodedLists;
  /** Rows that follow those in `lists`. They are unpacked when a chart first asks for the attribute. */
  waiting: { packed: PackedLists; rows: Int32Array }[];
}

/**
 * What charts need of each patent, in columns. Rows are only ever added: a patent that changed gets a new one,
 * so a request that is under way keeps what it had.
 */
export class Catalogue {
  size = 0;
  private readonly columns = byName(RECORD_ATTRIBUTES, (): Column => ({
    lists: new CodedLists(),
    waiting: [],
  }));

  /** Adds some rows of a segment, and returns the row that the first of them gets. */
  add(segment: ChartColumns, rows: Int32Array): number {
    for (const [name, { waiting }] of Object.entries(this.columns)) {
      // Copied, because a stored segment's arrays are views that keep all of its bytes alive.
      const { starts, codes, values } = segment[name as RecordAttribute];
      waiting.push({ packed: { starts: starts.slice(), codes: codes.slice(), values }, rows });
    }
    return (this.size += rows.length) - rows.length;
  }

  /** The attribute for every row. */
  async lists(attribute: RecordAttribute): Promise<CodedLists> {
    const { lists, waiting } = this.columns[attribute];
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      lists.append(next.packed, next.rows);
      await pause();
    }
    return lists;
  }

  async column(attribute: RecordAttribute, rows: Int32Array): Promise<AttributeColumn> {
    const { starts, codes, values } = (await this.lists(attribute)).view();
    const lists = await buildLists(rows.length, (place, own) => {
      const row = rows[place];
      for (let index = starts[row]; index < starts[row + 1]; index++) own.push(codes[index]);
    });
    return { ...lists, values };
  }
}
