import type { Snapshot } from "../snapshot";
import { type Bitset, lowestBit } from "../storage/bitset";

/** Hits with each group's members side by side. A group is a family, or else a single publication. */
export interface GroupedHits {
  set: Bitset;
  slots: Int32Array;
  /** For each hit, the index of its group's first. Absent where each hit stands alone. */
  groupStarts?: Int32Array;
  groups: number;
}

/** By slot, the next slot of the same family, or 0. */
function familyChains(snapshot: Snapshot): Int32Array {
  return snapshot.keep("family chains", "", () => {
    const families = snapshot.scalars("family");
    const latest = new Int32Array(families.reduce((most, family) => Math.max(most, family), 0) + 1);
    const next = new Int32Array(families.length);
    for (let slot = families.length - 1; slot >= 0; slot--) {
      next[slot] = latest[families[slot]];
      latest[families[slot]] = slot;
    }
    return next;
  });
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
  const next = familyChains(snapshot);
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

/** Each group's first member in the order. */
export function representatives(
  { slots, groupStarts, groups }: GroupedHits,
  compare: (one: number, other: number) => number,
): Int32Array {
  if (!groupStarts || groups === slots.length) return slots;
  const best = new Int32Array(groups);
  for (let at = 0, group = -1; at < slots.length; at++) {
    if (groupStarts[at] === at) best[++group] = slots[at];
    else if (compare(slots[at], best[group]) < 0) best[group] = slots[at];
  }
  return best;
}

/** For each of the slots, how many hits its group has. */
export function groupSizes(
  snapshot: Snapshot,
  { slots, groupStarts, groups }: GroupedHits,
  of: Int32Array,
): Int32Array {
  if (!groupStarts || groups === slots.length) return new Int32Array(of.length).fill(1);
  const families = snapshot.scalars("family");
  const sizes = new Map(Array.from(of, (slot) => [families[slot], 1]));
  for (let at = 0; at < slots.length; at++) {
    if (groupStarts[at] === at || !sizes.has(families[slots[at]])) continue;
    sizes.set(families[slots[at]], at - groupStarts[at] + 1);
  }
  return of.map((slot) => sizes.get(families[slot]) ?? 1);
}
