import type { Snapshot } from "./snapshot";

/** By family its first slot, and by slot the next of the same family, or 0. */
export function familyChains(snapshot: Snapshot): Record<"first" | "next", Int32Array> {
  return snapshot.keep("family chains", "", () => {
    const families = snapshot.scalars("family");
    let highest = 0;
    for (let slot = 0; slot < families.length; slot++) highest = Math.max(highest, families[slot]);
    const [first, next] = [new Int32Array(highest + 1), new Int32Array(families.length)];
    for (let slot = families.length - 1; slot >= 0; slot--) {
      next[slot] = first[families[slot]];
      first[families[slot]] = slot;
    }
    return { first, next };
  });
}

/** Gives a function that visits each slot of a slot's family, itself included. */
export function familyWalker(snapshot: Snapshot): (slot: number, visit: (member: number) => void) => void {
  const families = snapshot.scalars("family");
  const { first, next } = familyChains(snapshot);
  return (slot, visit) => {
    let member = first[families[slot]];
    do visit(member);
    while ((member = next[member]) > 0);
  };
}
