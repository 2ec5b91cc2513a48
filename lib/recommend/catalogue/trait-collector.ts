import { inRanges, type Steps } from "@/lib/base/steps";
import { IntList } from "@/lib/math/int-list";
import { rowCount, ROWS_A_STEP, type SparseRows } from "@/lib/math/sparse-rows";
import { strongest } from "@/lib/math/sparse-vector";
import { type Names, NameTable } from "./name-table";

/** Inventions that are not collected here, but that count towards how rare a trait is. */
export interface Background {
  names: Names;
  counts: Int32Array;
  inventions: number;
}

/** Gathers the traits of publications, and weights them by tf-idf once all are known. */
export class TraitCollector {
  readonly names: NameTable;
  /** All publications' traits end to end, a trait as often as it occurs. */
  readonly traits = new IntList();
  private readonly starts = new IntList();

  constructor(private readonly background?: Background) {
    this.names = new NameTable(background?.names);
    this.starts.push(0);
  }

  add(name: string): void {
    this.traits.push(this.names.add(name));
  }

  endPublication(): void {
    this.starts.push(this.traits.length);
  }

  /** One row for each row of publications in `groups`, with at most its `limit` most telling traits. */
  *finish(groups: SparseRows, limit: number): Steps<{ rows: SparseRows; counts: Int32Array }> {
    const { size } = this.names;
    const counted = { indices: new Int32Array(size), values: new Float32Array(size) };
    const places = new Int32Array(size);
    const [traits, starts] = [this.traits.items, this.starts.items];
    /** Leaves the group's distinct traits at the head of `counted`, and tells how many they are. */
    const count = (group: number): number => {
      const { indices, values } = counted;
      let length = 0;
      for (let member = groups.starts[group]; member < groups.starts[group + 1]; member++) {
        const publication = groups.indices[member];
        for (let entry = starts[publication], end = starts[publication + 1]; entry < end; entry++) {
          const trait = traits[entry];
          const place = places[trait];
          if (place < length && indices[place] === trait) values[place]++;
          else {
            places[trait] = length;
            indices[length] = trait;
            values[length++] = 1;
          }
        }
      }
      return length;
    };

    const counts = new Int32Array(size);
    counts.set(this.background?.counts ?? []);
    const rowStarts = new Int32Array(rowCount(groups) + 1);
    yield* inRanges(rowCount(groups), ROWS_A_STEP, (from, to) => {
      for (let group = from; group < to; group++) {
        const length = count(group);
        for (let place = 0; place < length; place++) counts[counted.indices[place]]++;
        rowStarts[group + 1] = rowStarts[group] + Math.min(length, limit);
      }
    });

    const inventions = rowCount(groups) + (this.background?.inventions ?? 0);
    const rarity = new Float32Array(counts).map((bearers) =>
      Math.log((inventions + 1) / Math.max(bearers, 1)),
    );
    const entries = rowStarts[rowCount(groups)];
    const rows = { starts: rowStarts, indices: new Int32Array(entries), values: new Float32Array(entries) };
    const weigh = (group: number): void => {
      const { indices, values } = counted;
      const length = count(group);
      for (let place = 0; place < length; place++) {
        values[place] = (values[place] === 1 ? 1 : 1 + Math.log(values[place])) * rarity[indices[place]];
      }
      const kept =
        length > limit ? strongest({ indices, values: values.subarray(0, length) }, limit) : counted;
      const [start, end] = [rowStarts[group], rowStarts[group + 1]];
      let squares = 0;
      for (let place = 0; place < end - start; place++) squares += kept.values[place] ** 2;
      const norm = Math.sqrt(squares);
      for (let entry = start; entry < end; entry++) {
        rows.indices[entry] = kept.indices[entry - start];
        rows.values[entry] = kept.values[entry - start] / norm;
      }
    };
    yield* inRanges(rowCount(groups), ROWS_A_STEP, (from, to) => {
      for (let group = from; group < to; group++) weigh(group);
    });
    return { rows, counts };
  }
}
