/** A total order of whole numbers. A higher key comes first, and `compare` agrees with that. */
export interface Order {
  keys: Int32Array;
  compare(one: number, other: number): number;
}

/** The first `count` items in order. Most items are passed over on their key alone. */
export function firstInOrder(items: Int32Array, count: number, { keys, compare }: Order): Int32Array {
  if (count === 0) return new Int32Array(0);
  if (2 * count >= items.length) return Int32Array.from(byKey(items, keys).sort(compare)).subarray(0, count);
  const kept: number[] = [];
  const trim = (): void => {
    kept.sort(compare).length = Math.min(count, kept.length);
  };
  // Later slots tend to be newer, and so to come first.
  for (let at = items.length - 1, last = -1, lowestKey = -(2 ** 31); at >= 0; at--) {
    const item = items[at];
    if (keys[item] < lowestKey || (last >= 0 && compare(item, last) > 0)) continue;
    if (kept.push(item) < 2 * count) continue;
    trim();
    last = kept[count - 1];
    lowestKey = keys[last];
  }
  trim();
  return Int32Array.from(kept);
}

/** The native sort of key and item as one number leaves `compare`, which is many times slower, only the ties. */
function byKey(items: Int32Array, keys: Int32Array): number[] {
  const pairs = new BigInt64Array(items.length);
  const halves = new Int32Array(pairs.buffer);
  for (let at = 0; at < items.length; at++) {
    halves[2 * at] = items[at];
    halves[2 * at + 1] = ~keys[items[at]];
  }
  pairs.sort();
  const sorted = new Array<number>(items.length);
  for (let at = 0; at < items.length; at++) sorted[at] = halves[2 * at];
  return sorted;
}
