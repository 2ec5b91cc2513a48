/** A cell holds the two halves of a text's hash, and its id + 1. The fourth number keeps cells aligned. */
const CELL = 4;

export function scramble(value: number, multiplier: number): number {
  const product = Math.imul(value, multiplier);
  return product ^ (product >>> 15);
}

/** A text's hash has two halves, which start as these and take a step for each character. It is stored, so it must not change. */
export const FIRST_LOW = 0x811c9dc5 | 0;
export const FIRST_HIGH = 0x9e3779b9 | 0;
export const nextLow = (low: number, code: number): number => scramble(low ^ code, 0x85ebca6b);
export const nextHigh = (high: number, low: number): number => scramble(high + low, 0xc2b2ae35);

function hashText(text: string, into: Int32Array, at = 0, seed = 0): void {
  let low = FIRST_LOW ^ seed;
  let high = FIRST_HIGH;
  for (let index = 0; index < text.length; index++) {
    low = nextLow(low, text.charCodeAt(index));
    high = nextHigh(high, low);
  }
  into[at] = low;
  into[at + 1] = high;
}

export function hashTexts(texts: readonly string[]): Int32Array {
  const hashes = new Int32Array(2 * texts.length);
  texts.forEach((text, index) => hashText(text, hashes, 2 * index));
  return hashes;
}

/** For a table that holds several teams' texts, so that nobody can write one that is taken for another's. */
export function secretSeed(): number {
  return crypto.getRandomValues(new Int32Array(1))[0];
}

/** A table without its texts, as plain data. */
export interface PackedIds {
  cells: Int32Array;
  size: number;
}

/**
 * Numbers texts from 0, as they are first met. A `Map` would fetch each stored string from memory to compare it.
 * This compares hashes instead: among a million texts, the chance that any two are confused is under 1 in 10⁷.
 */
export class TextIds {
  /** By id. `addUnkept` and `addHash` do not fill it. */
  readonly texts: string[] = [];
  size = 0;
  private cells: Int32Array;
  private readonly hash = new Int32Array(2);

  /** It grows past `room`. The emptier it is, the sooner a look-up fails. */
  constructor(
    readonly seed = 0,
    room = 64,
  ) {
    this.cells = new Int32Array(CELL * 2 ** Math.ceil(Math.log2(room)));
  }

  static unpack(packed: PackedIds): TextIds {
    return Object.assign(new TextIds(), packed);
  }

  pack(): PackedIds {
    return { cells: this.cells, size: this.size };
  }

  add(text: string): number {
    const id = this.addUnkept(text);
    if (id === this.texts.length) this.texts.push(text);
    return id;
  }

  addUnkept(text: string): number {
    hashText(text, this.hash, 0, this.seed);
    return this.addHash(this.hash[0], this.hash[1]);
  }

  addHash(low: number, high: number): number {
    const { cells } = this;
    const cell = this.cellOf(low, high);
    if (cells[cell + 2] > 0) return cells[cell + 2] - 1;
    cells[cell] = low;
    cells[cell + 1] = high;
    cells[cell + 2] = ++this.size;
    if (3 * this.size * CELL > 2 * cells.length) this.grow();
    return this.size - 1;
  }

  /** −1 for a text that was never added. */
  find(text: string): number {
    hashText(text, this.hash, 0, this.seed);
    return this.findHash(this.hash[0], this.hash[1]);
  }

  findHash(low: number, high: number): number {
    return this.cells[this.cellOf(low, high) + 2] - 1;
  }

  /** For each id here, the same text's id in another table of the same seed, or −1. */
  idsIn(other: TextIds): Int32Array {
    const { cells } = this;
    const ids = new Int32Array(this.size);
    for (let cell = 0; cell < cells.length; cell += CELL)
      if (cells[cell + 2] > 0) ids[cells[cell + 2] - 1] = other.findHash(cells[cell], cells[cell + 1]);
    return ids;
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

  private grow(): void {
    const old = this.cells;
    const cells = (this.cells = new Int32Array(2 * old.length));
    for (let from = 0; from < old.length; from += CELL) {
      if (old[from + 2] === 0) continue;
      const to = this.cellOf(old[from], old[from + 1]);
      for (let part = 0; part < 3; part++) cells[to + part] = old[from + part];
    }
  }
}
