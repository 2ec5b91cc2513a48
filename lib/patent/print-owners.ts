const LOW = 0;
const HIGH = 1;
/** One more than the owner, so that an empty slot is 0. */
const OWNER = 2;
const SLOT_SIZE = 3;

/**
 * A map from the print of a number or other text to a whole number. A look-up among a million waits on memory
 * once, where a `Map` of the texts waits several times.
 */
export class PrintOwners {
  private slots: Int32Array;
  private mask: number;
  private size = 0;

  /** It grows past `expected` prints, at some cost. */
  constructor(expected = 0) {
    this.mask = 2 ** Math.ceil(Math.log2(2 * expected + 2)) - 1;
    this.slots = new Int32Array(SLOT_SIZE * (this.mask + 1));
  }

  /** Replaces any earlier owner. */
  set(low: number, high: number, owner: number): void {
    if (2 * this.size > this.mask) this.grow();
    const at = this.find(low, high);
    if (this.slots[at + OWNER] === 0) this.size++;
    this.slots[at + LOW] = low;
    this.slots[at + HIGH] = high;
    this.slots[at + OWNER] = owner + 1;
  }

  /** −1 where the print has none. */
  get(low: number, high: number): number {
    return this.slots[this.find(low, high) + OWNER] - 1;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    this.size = 0;
    for (let at = 0; at < old.length; at += SLOT_SIZE) {
      if (old[at + OWNER] > 0) this.set(old[at + LOW], old[at + HIGH], old[at + OWNER] - 1);
    }
  }

  private find(low: number, high: number): number {
    const { slots, mask } = this;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = SLOT_SIZE * slot;
      if (slots[at + OWNER] === 0 || (slots[at + LOW] === low && slots[at + HIGH] === high)) return at;
    }
  }
}
