import type { Steps } from "@/lib/base/steps";
import { IntList } from "@/lib/math/int-list";
import { buildRows, rowCount, type Rows, type SparseRows } from "@/lib/math/sparse-rows";
import { TextIds } from "@/lib/math/text-ids";
import { blockOf, rowInBlock, type TextBlock } from "./blocks";
import type { TextColumn } from "./column";
import { type Dictionary, textAt } from "./dictionary";

/** Until a block has been read this often, looking its terms up costs less than a table as long as its dictionary. */
const FEW_READS = 32;

/** Adds a patent's terms to a list, in their order and as often as they occur. */
export type TermReader = (id: number, into: IntList) => void;

/**
 * The distinct texts of some patents, numbered in the order in which they are read. It is read like an array of them.
 * It knows only of the patents that were read, so no other team's can change a number or a count.
 */
export class Terms {
  readonly ids = new TextIds();
  /** Once it is set, texts that have not been met are passed over. */
  isClosed = false;
  private readonly dictionaries: Dictionary[] = [];
  /** For each term, the dictionary in which it was first met, and its place there. */
  private readonly origins = new IntList();

  /** Reads these texts alone, and numbers them as they are given. It cannot say which a term is. */
  static closedTo(texts: string[]): Terms {
    const terms = new Terms();
    for (const text of texts) terms.ids.addUnkept(text);
    terms.isClosed = true;
    return terms;
  }

  get length(): number {
    return this.ids.size;
  }

  at(term: number): string {
    const { items } = this.origins;
    return textAt(this.dictionaries[items[2 * term]], items[2 * term + 1]);
  }

  indexOf(text: string): number {
    return this.ids.find(text);
  }

  reader({ blocks }: TextColumn): TermReader {
    const first = this.dictionaries.length;
    for (const block of blocks) this.dictionaries.push(block?.dictionary ?? { json: new Uint8Array() });
    /** For each block, by place in its dictionary: one more than the term, or 0 until it is met. */
    const known: (Int32Array | undefined)[] = Array.from(blocks, () => undefined);
    const reads = new Int32Array(blocks.length);
    return (id, into) => {
      const block = blocks[blockOf(id)];
      const row = rowInBlock(id);
      if (!block || row + 1 >= block.starts.length) return;
      const { starts, indices, hashes } = block;
      if (this.isClosed) return this.readMet(block, row, into);
      if (++reads[blockOf(id)] === FEW_READS) known[blockOf(id)] = new Int32Array(hashes.length / 2);
      const terms = known[blockOf(id)];
      for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
        const place = indices[entry];
        if (terms?.[place] === 0) terms[place] = 1 + this.add(hashes, first + blockOf(id), place);
        into.push(terms ? terms[place] - 1 : this.add(hashes, first + blockOf(id), place));
      }
    };
  }

  private readMet({ starts, indices, hashes }: TextBlock, row: number, into: IntList): void {
    for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
      const term = this.ids.findHash(hashes[2 * indices[entry]], hashes[2 * indices[entry] + 1]);
      if (term >= 0) into.push(term);
    }
  }

  private add(hashes: Int32Array, dictionary: number, place: number): number {
    const term = this.ids.addHash(hashes[2 * place], hashes[2 * place + 1]);
    if (2 * term === this.origins.length) {
      this.origins.push(dictionary);
      this.origins.push(place);
    }
    return term;
  }
}

/** Counts the terms of one group of patents after another. */
export class TermCounter {
  /** The latest group's distinct terms, in the order of their first occurrences, and how often each occurs. */
  readonly terms = new IntList();
  readonly counts = new IntList();
  /** By term, its place in those when it was last met. */
  private readonly places = new IntList();

  constructor(
    private readonly read: TermReader,
    private readonly groups: Rows,
  ) {}

  count(group: number): void {
    const { terms, counts, places, groups } = this;
    terms.length = counts.length = 0;
    for (let member = groups.starts[group]; member < groups.starts[group + 1]; member++)
      this.read(groups.indices[member], terms);
    const { items, length } = terms;
    for (let entry = 0; entry < length; entry++) {
      const term = items[entry];
      while (places.length <= term) places.push(0);
      const place = places.items[term];
      if (place < counts.length && items[place] === term) counts.items[place]++;
      else {
        items[(places.items[term] = counts.length)] = term;
        counts.push(1);
      }
    }
    terms.length = counts.length;
  }
}

export interface TermRows extends Rows {
  terms: Terms;
}

/** For each group of patent ids, such as a family, its distinct terms. */
export function* termRows(column: TextColumn, groups: Rows, terms: Terms = new Terms()): Steps<TermRows> {
  const counter = new TermCounter(terms.reader(column), groups);
  const rows = yield* buildRows(rowCount(groups), (group, indices) => {
    counter.count(group);
    for (let place = 0; place < counter.terms.length; place++) indices.push(counter.terms.items[place]);
  });
  return { ...rows, terms };
}

/** The same with how often each term occurs. `read` may be a reader of several columns, or leave terms out. */
export function* termCounts(read: TermReader, groups: Rows): Steps<SparseRows> {
  const counter = new TermCounter(read, groups);
  const counts = new IntList();
  const rows = yield* buildRows(rowCount(groups), (group, indices) => {
    counter.count(group);
    for (let place = 0; place < counter.terms.length; place++) {
      indices.push(counter.terms.items[place]);
      counts.push(counter.counts.items[place]);
    }
  });
  return { ...rows, values: new Float32Array(counts.view()) };
}
