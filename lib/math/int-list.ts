/** Whole numbers that grow as they are pushed. */
export class IntList {
  items = new Int32Array(16);
  length = 0;

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new Int32Array(this.length * 2);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  view(): Int32Array {
    return this.items.subarray(0, this.length);
  }
}

/** A typed array's own `filter` goes through a list of objects, and takes several times as long. */
export function filterIds(ids: Int32Array, test: (id: number) => boolean): Int32Array {
  const kept = new Int32Array(ids.length);
  let count = 0;
  for (let place = 0; place < ids.length; place++) if (test(ids[place])) kept[count++] = ids[place];
  return count === ids.length ? kept : kept.slice(0, count);
}
