const LOW = 0;
const HIGH = 1;
/** One more than the owner, so that an empty slot is 0. */
const OWNER = 2;
const SLOT_SIZE = 3;

/**
 * A map from the print of a number (`numberPrints`) to a whole number. A look-up among a million waits on memory
 * once, where a `Map` of the numbers waits several times.
 */
export class PrintOwners {
  private readonly slots: Int32Array;
  private readonly mask: number;

  /** For at most `count` prints. */
  constructor(count: number) {
    this.mask = 2 ** Math.ceil(Math.log2(2 * count + 1)) - 1;
    this.slots = new Int32Array(SLOT_SIZE * (this.mask + 1));
  }

  /** Replaces any earlier owner. */
  set(low: number, high: number, owner: number): void {
    const at = this.find(low, high);
    this.slots[at + LOW] = low;
    this.slots[at + HIGH] = high;
    this.slots[at + OWNER] = owner + 1;
  }

  /** −1 where the print has none. */
  get(low: number, high: number): number {
    return this.slots[this.find(low, high) + OWNER] - 1;
  }

  private find(low: number, high: number): number {
    const { slots, mask } = this;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = SLOT_SIZE * slot;
      if (slots[at + OWNER] === 0 || (slots[at + LOW] === low && slots[at + HIGH] === high)) return at;
    }
  }
}
