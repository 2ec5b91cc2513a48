import { familyChains, familyWalker } from "../families";
import type { Snapshot } from "../snapshot";
import { Bitset, lowestBit } from "../storage/bitset";
import { firstInOrder, type Order } from "./first-in-order";

/** Hits with each group's members side by side. A group is a family, or else a single publication. */
export interface GroupedHits {
  set: Bitset;
  slots: Int32Array;
  /** For each hit, the index of its group's first. Absent where each hit stands alone. */
  groupStarts?: Int32Array;
  groups: number;
}

export function groupHits(snapshot: Snapshot, hits: Bitset, byFamily: boolean): GroupedHits {
  if (byFamily) return groupByFamily(snapshot, hits);
  const slots = hits.slots();
  return { set: hits, slots, groups: slots.length };
}

export function allFamilies(snapshot: Snapshot): Required<GroupedHits> {
  return groupByFamily(
    snapshot,
    snapshot.slotsWhere("id", (id) => id > 0),
  );
}

function groupByFamily(snapshot: Snapshot, hits: Bitset): Required<GroupedHits> {
  const { next } = familyChains(snapshot);
  const left = hits.copy();
  const slots = new Int32Array(hits.size());
  const groupStarts = new Int32Array(slots.length);
  let groups = 0;
  for (let at = 0, found = 0; found < slots.length; at++) {
    for (; left.words[at] !== 0; groups++) {
      const start = found;
      let slot = (at << 5) | lowestBit(left.words[at]);
      do {
        if (!left.has(slot)) continue;
        left.remove(slot);
        groupStarts[found] = start;
        slots[found++] = slot;
      } while ((slot = next[slot]) > 0);
    }
  }
  return { set: hits, slots, groupStarts, groups };
}

/** The first `count` groups in the order, each by its first member. */
export function firstGroups(
  snapshot: Snapshot,
  { slots, groups }: GroupedHits,
  count: number,
  order: Order,
): Int32Array {
  if (groups === slots.length) return firstInOrder(slots, count, order);
  const families = snapshot.scalars("family");
  for (let taken = 4 * count; ; taken *= 8) {
    const met = new Bitset(familyChains(snapshot).first.length);
    const firsts = firstInOrder(slots, taken, order).filter((slot) => {
      const isNew = !met.has(families[slot]);
      met.add(families[slot]);
      return isNew;
    });
    if (firsts.length >= Math.min(count, groups)) return firsts.subarray(0, count);
  }
}

/** For each of the slots, how many hits its group has. */
export function groupSizes(
  snapshot: Snapshot,
  { set, slots, groups }: GroupedHits,
  of: Int32Array,
): Int32Array {
  if (groups === slots.length) return new Int32Array(of.length).fill(1);
  const eachMember = familyWalker(snapshot);
  let size = 0;
  const count = (member: number): void => void (size += Number(set.has(member)));
  return of.map((slot) => {
    size = 0;
    eachMember(slot, count);
    return size;
  });
}
