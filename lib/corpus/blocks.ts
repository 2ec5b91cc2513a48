import { RowsBuilder } from "@/lib/math/sparse-rows";
import { hashTexts, secretSeed, TextIds } from "@/lib/math/text-ids";
import { type Dictionary, dictionaryOf } from "./dictionary";

/** A column is stored in blocks, each with a row for this many consecutive patent ids. */
export const BLOCK_SIZE = 4096;

export const blockOf = (id: number): number => id >> 12;
export const rowInBlock = (id: number): number => id & (BLOCK_SIZE - 1);

/** For each row, a list of texts, as their places in the block's own dictionary. */
export interface TextBlock {
  starts: Int32Array;
  indices: Uint16Array | Int32Array;
  dictionary: Dictionary;
  /** Two whole numbers for each text of the dictionary, by which blocks are joined. */
  hashes: Int32Array;
}

export class TextBlockWriter {
  private readonly ids = new TextIds(secretSeed());
  private readonly rows = new RowsBuilder();
  private count = 0;

  /** Rows must ascend. Those that are passed over stay empty. */
  set(row: number, texts: readonly string[]): void {
    for (; this.count < row; this.count++) this.rows.endRow();
    for (const text of texts) this.rows.push(this.ids.add(text));
  }

  finish(): TextBlock {
    this.set(this.count + 1, []);
    const { texts } = this.ids;
    const { starts, indices } = this.rows.rows();
    return {
      starts,
      indices: texts.length <= 2 ** 16 ? new Uint16Array(indices) : indices,
      dictionary: dictionaryOf(texts),
      hashes: hashTexts(texts),
    };
  }
}

/** NaN is unknown. */
export class NumberBlockWriter {
  private readonly values = new Float64Array(BLOCK_SIZE).fill(NaN);
  private count = 0;

  set(row: number, value: number = NaN): void {
    this.values[row] = value;
    this.count = row + 1;
  }

  finish(): Float64Array {
    return this.values.slice(0, this.count);
  }
}
