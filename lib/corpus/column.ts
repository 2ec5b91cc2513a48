import { blockOf, rowInBlock, type TextBlock } from "./blocks";
import { textAt } from "./dictionary";

/** A number for each patent, by its id. */
export class NumberColumn {
  constructor(readonly blocks: readonly (Float64Array | undefined)[]) {}

  /** NaN where it is unknown. */
  at(id: number): number {
    const block = this.blocks[blockOf(id)];
    return block && rowInBlock(id) < block.length ? block[rowInBlock(id)] : NaN;
  }

  of(ids: Int32Array): Float64Array {
    const values = new Float64Array(ids.length);
    for (let place = 0; place < ids.length; place++) values[place] = this.at(ids[place]);
    return values;
  }
}

/** A list of texts for each patent, by its id. To count or join the texts of many patents, use `Terms`. */
export class TextColumn {
  constructor(readonly blocks: readonly (TextBlock | undefined)[]) {}

  count(id: number): number {
    const starts = this.blocks[blockOf(id)]?.starts;
    const row = rowInBlock(id);
    return starts && row + 1 < starts.length ? starts[row + 1] - starts[row] : 0;
  }

  first(id: number): string | undefined {
    const block = this.blocks[blockOf(id)];
    if (!block || this.count(id) === 0) return undefined;
    return textAt(block.dictionary, block.indices[block.starts[rowInBlock(id)]]);
  }

  /** A number from 0 to 1 that depends on the first text alone, by which to draw a sample. */
  draw(id: number): number {
    const block = this.blocks[blockOf(id)];
    if (!block || this.count(id) === 0) return 1;
    return (block.hashes[2 * block.indices[block.starts[rowInBlock(id)]] + 1] >>> 0) / 2 ** 32;
  }

  at(id: number): string[] {
    const block = this.blocks[blockOf(id)];
    if (!block) return [];
    const row = rowInBlock(id);
    const list: string[] = [];
    for (let entry = block.starts[row]; entry < block.starts[row + 1]; entry++)
      list.push(textAt(block.dictionary, block.indices[entry]));
    return list;
  }
}
