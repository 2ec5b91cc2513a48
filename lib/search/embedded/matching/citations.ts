import { IntList } from "@/lib/math/int-list";
import type { Bitset } from "../storage/bitset";
import { numberPrints } from "../storage/encoding";
import type { View } from "../view";

/** The numbers whose citations are wanted: their prints, and for each print whom to credit. */
export class CitationTargets {
  private readonly prints = new IntList();
  private readonly owners = new IntList();

  static of(numbers: string[][]): CitationTargets {
    const targets = new CitationTargets();
    numbers.forEach((ofOwner, owner) => {
      const prints = numberPrints(ofOwner);
      targets.add(owner, prints, 0, prints.length);
    });
    return targets;
  }

  add(owner: number, prints: ArrayLike<number>, start: number, end: number): void {
    for (let at = start; at < end; at += 2) {
      this.prints.push(prints[at]);
      this.prints.push(prints[at + 1]);
      this.owners.push(owner);
    }
  }

  /** Visits each slot of `within` once for each owner that it cites, in one pass over the citations. */
  eachCitation(view: View, within: Bitset, visit: (slot: number, owner: number) => void): void {
    view.deadline.check();
    const { starts, values: cited } = view.snapshot.lists("cites");
    const [prints, owners] = [this.prints.view(), this.owners.view()];
    // A chained hash table, sparse enough that nearly every miss ends on an empty bucket.
    const buckets = new Int32Array(Math.max(1024, 2 ** Math.ceil(Math.log2(owners.length * 4)))).fill(-1);
    const mask = buckets.length - 1;
    const chain = owners.map((_owner, target) => {
      const next = buckets[prints[2 * target] & mask];
      buckets[prints[2 * target] & mask] = target;
      return next;
    });
    const lastCiting = new Int32Array(owners.reduce((most, owner) => Math.max(most, owner), 0) + 1).fill(-1);
    for (let slot = 0; slot < within.capacity; slot++) {
      if (!within.has(slot)) continue;
      for (let at = starts[slot], end = starts[slot + 1]; at < end; at += 2) {
        for (let target = buckets[cited[at] & mask]; target >= 0; target = chain[target]) {
          if (prints[2 * target] !== cited[at] || prints[2 * target + 1] !== cited[at + 1]) continue;
          if (lastCiting[owners[target]] !== slot) visit(slot, owners[target]);
          lastCiting[owners[target]] = slot;
        }
      }
    }
  }
}

/** By slot, for the given slots: the source's count of citing patents, or that in view where it is higher. */
export function citedByCounts(view: View, slots: Int32Array): Int32Array {
  const { starts, values } = view.snapshot.lists("bases");
  const targets = new CitationTargets();
  for (const slot of slots) targets.add(slot, values, starts[slot], starts[slot + 1]);
  const stated = view.snapshot.scalars("citedBy");
  const counts = new Int32Array(stated.length);
  targets.eachCitation(view, view.visible, (_citing, slot) => counts[slot]++);
  for (const slot of slots) counts[slot] = Math.max(counts[slot], stated[slot]);
  return counts;
}
