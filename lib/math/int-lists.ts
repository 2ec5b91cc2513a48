import { inSlices } from "@/lib/base/steps";
import { IntList } from "./int-list";

/** A list of whole numbers at each place: that at p is the codes from `starts[p]` up to `starts[p + 1]`. */
export interface IntLists {
  starts: Int32Array;
  codes: Int32Array;
}

export async function buildLists(
  count: number,
  addCodes: (place: number, codes: IntList) => void,
): Promise<IntLists> {
  const starts = new Int32Array(count + 1);
  const codes = new IntList();
  await inSlices(count, (from, to) => {
    for (let place = from; place < to; place++) {
      addCodes(place, codes);
      starts[place + 1] = codes.length;
    }
  });
  return { starts, codes: codes.view() };
}

/** For each code below `size`, the places that list it. */
export async function invertedLists({ starts, codes }: IntLists, size: number): Promise<IntLists> {
  const inverted = { starts: new Int32Array(size + 1), codes: new Int32Array(codes.length) };
  await inSlices(codes.length, (from, to) => {
    for (let index = from; index < to; index++) inverted.starts[codes[index] + 1]++;
  });
  for (let code = 0; code < size; code++) inverted.starts[code + 1] += inverted.starts[code];
  const next = inverted.starts.slice();
  let place = 0;
  await inSlices(codes.length, (from, to) => {
    for (let index = from; index < to; index++) {
      while (index >= starts[place + 1]) place++;
      inverted.codes[next[codes[index]]++] = place;
    }
  });
  return inverted;
}

/** Whether the list at a place has a code. */
export function hasCode({ starts, codes }: IntLists, place: number, code: number): boolean {
  for (let index = starts[place]; index < starts[place + 1]; index++) if (codes[index] === code) return true;
  return false;
}

/** Lists that grow one at a time. */
export class GrowingLists {
  private readonly starts = new IntList();
  private readonly codes = new IntList();

  constructor() {
    this.starts.push(0);
  }

  /** Adds to the list that is being written. */
  push(code: number): void {
    this.codes.push(code);
  }

  endList(): void {
    this.starts.push(this.codes.length);
  }

  add(codes: number[]): void {
    for (const code of codes) this.push(code);
    this.endList();
  }

  view(): IntLists {
    return { starts: this.starts.view(), codes: this.codes.view() };
  }
}
