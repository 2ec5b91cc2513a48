/** Texts numbered from 0. Millions of them load at once and burden no garbage collector, unlike a Map's. */
export interface Names {
  /** All texts end to end. Name n is from `starts[n]` up to `starts[n + 1]`. */
  characters: Uint16Array;
  starts: Int32Array;
  /** A hash table with linear probing. A slot is a hash and then the name's number plus 1, or 0 if free. */
  slots: Int32Array;
  /** The names that these are numbered on from. */
  earlier?: Names;
}

const MOST_LOAD = 0.7;

/** FNV-1a, with its high bits folded in, since a slot is chosen by the low ones. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/** The slot that holds the text, or else the free one where it belongs. */
function slotOf(names: Names, hash: number, text: string): number {
  const { characters, starts, slots } = names;
  const mask = slots.length - 1;
  for (let slot = (hash << 1) & mask; ; slot = (slot + 2) & mask) {
    const next = slots[slot + 1];
    if (next === 0) return slot;
    if (slots[slot] !== hash || starts[next] - starts[next - 1] !== text.length) continue;
    const start = starts[next - 1];
    let at = 0;
    while (at < text.length && characters[start + at] === text.charCodeAt(at)) at++;
    if (at === text.length) return slot;
  }
}

export function nameCount(names?: Names): number {
  return names ? nameCount(names.earlier) + names.starts.length - 1 : 0;
}

export function nameAt({ characters, starts, earlier }: Names, id: number): string {
  const own = id - nameCount(earlier);
  if (earlier && own < 0) return nameAt(earlier, id);
  let name = "";
  for (let at = starts[own]; at < starts[own + 1]; at++) name += String.fromCharCode(characters[at]);
  return name;
}

export function idOfName(names: Names, name: string): number | undefined {
  const next = names.slots[slotOf(names, hashOf(name), name) + 1];
  return next > 0 ? nameCount(names.earlier) + next - 1 : names.earlier && idOfName(names.earlier, name);
}

function withRoom<Items extends Uint16Array | Int32Array>(items: Items, roomier: Items): Items {
  roomier.set(items);
  return roomier;
}

/** Numbers texts in the order in which it first meets them. */
export class NameTable {
  private readonly names: Names = {
    characters: new Uint16Array(),
    starts: new Int32Array(1),
    slots: new Int32Array(16),
  };
  private readonly first: number;
  private added = 0;

  /** Numbers on from `earlier`, which it leaves as they are. */
  constructor(private readonly earlier?: Names) {
    this.first = nameCount(earlier);
  }

  get size(): number {
    return this.first + this.added;
  }

  add(text: string): number {
    const hash = hashOf(text);
    const slot = slotOf(this.names, hash, text);
    const { slots } = this.names;
    if (slots[slot + 1] !== 0) return this.first + slots[slot + 1] - 1;
    const known = this.earlier && idOfName(this.earlier, text);
    if (known !== undefined) return known;
    this.append(text);
    slots[slot] = hash;
    slots[slot + 1] = this.added;
    if (2 * this.added > MOST_LOAD * slots.length) this.spread();
    return this.size - 1;
  }

  /** Those that were added, without the earlier ones. */
  view(): Names {
    const { characters, starts, slots } = this.names;
    return {
      characters: characters.subarray(0, starts[this.added]),
      starts: starts.subarray(0, this.added + 1),
      slots,
    };
  }

  private append(text: string): void {
    const { names } = this;
    const start = names.starts[this.added];
    const end = start + text.length;
    if (end > names.characters.length) {
      names.characters = withRoom(names.characters, new Uint16Array(2 * end));
    }
    if (++this.added === names.starts.length)
      names.starts = withRoom(names.starts, new Int32Array(2 * this.added));
    for (let at = 0; at < text.length; at++) names.characters[start + at] = text.charCodeAt(at);
    names.starts[this.added] = end;
  }

  private spread(): void {
    const old = this.names.slots;
    const slots = (this.names.slots = new Int32Array(2 * old.length));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] << 1) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
