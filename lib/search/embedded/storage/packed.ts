/** Whole numbers of a fixed number of bits, side by side. Any one is read without a branch and without the others. */
import type { ByteWriter } from "./buffers";

/** A number is read with one load of four bytes, which may begin up to seven bits before it. */
export const MOST_BITS = 25;
/** That load may reach this far past the last number, even one of no bits. */
export const PADDING = new Uint8Array(4);

export function bitsFor(highest: number): number {
  return 32 - Math.clz32(highest);
}

export function packedBytes(count: number, bits: number): number {
  return (count * bits + 7) >> 3;
}

export function pack(writer: ByteWriter, values: Int32Array, start: number, end: number, bits: number): void {
  let waiting = 0;
  let held = 0;
  for (let at = start; at < end; at++) {
    waiting |= values[at] << held;
    for (held += bits; held >= 8; held -= 8, waiting >>>= 8) writer.byte(waiting);
  }
  if (held > 0) writer.byte(waiting);
}

export function unpack(bytes: DataView, start: number, bits: number, index: number): number {
  return bitsFrom(bytes, start, Math.imul(index, bits)) & ~(-1 << bits);
}

/** At least `MOST_BITS` bits, from the given one on. */
export function bitsFrom(bytes: DataView, start: number, bit: number): number {
  return bytes.getInt32((start + (bit >> 3)) | 0, true) >> (bit & 7);
}
