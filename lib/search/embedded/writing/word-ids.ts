import { randomInt } from "node:crypto";
import { scramble } from "@/lib/patent/number-prints";

/** A cell holds the two halves of a word's hash, and its id + 1. The fourth number keeps cells aligned. */
const CELL = 4;

/**
 * Numbers words as they are first met, which is most of the work of indexing. A `Map` would fetch each stored
 * string from memory to compare it. This compares 64 bits of a randomly seeded hash instead: among a
 * million words, the chance that any two are confused is under one in ten million.
 */
export class WordIds {
  readonly words: string[] = [];
  private cells = new Int32Array(1024 * CELL);
  private readonly seeds = Int32Array.of(randomInt(2 ** 32), randomInt(2 ** 32));

  of(word: string): number {
    let low = this.seeds[0];
    let high = this.seeds[1];
    for (let at = 0; at < word.length; at++) {
      low = scramble(low ^ word.charCodeAt(at), 0x85ebca6b);
      high = scramble(high + low, 0xc2b2ae35);
    }
    const cell = this.cellOf(low, high);
    if (this.cells[cell + 2] > 0) return this.cells[cell + 2] - 1;
    this.fill(cell, low, high, this.words.push(word));
    if (3 * this.words.length * CELL > 2 * this.cells.length) this.grow();
    return this.words.length - 1;
  }

  /** The cell that has the hash, or else the empty one where it belongs. */
  private cellOf(low: number, high: number): number {
    const { cells } = this;
    const mask = cells.length - CELL;
    let cell = high & mask;
    while (cells[cell + 2] > 0 && (cells[cell] !== low || cells[cell + 1] !== high))
      cell = (cell + CELL) & mask;
    return cell;
  }

  private fill(cell: number, low: number, high: number, value: number): void {
    this.cells[cell] = low;
    this.cells[cell + 1] = high;
    this.cells[cell + 2] = value;
  }

  private grow(): void {
    const old = this.cells;
    this.cells = new Int32Array(old.length * 2);
    for (let cell = 0; cell < old.length; cell += CELL) {
      if (old[cell + 2] > 0)
        this.fill(this.cellOf(old[cell], old[cell + 1]), old[cell], old[cell + 1], old[cell + 2]);
    }
  }
}
