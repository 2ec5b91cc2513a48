import type { Bitset } from "./bitset";
import { bitsFrom, packedBytes, unpack } from "./packed";
import { ALL_FIELDS, CHUNK_ENTRIES, WIDTH_BITS } from "./postings";
import type { Postings } from "./segment";

const WIDTH_MASK = 2 ** WIDTH_BITS - 1;

/**
 * The wanted entries of the chunk that was read last: their places, and their indexes in the chunk. All cursors
 * share them, so use them before reading on.
 */
export const foundPlaces = new Int32Array(CHUNK_ENTRIES);
export const foundEntries = new Int32Array(CHUNK_ENTRIES);

/** Reads one list of postings a chunk at a time. */
export class Cursor {
  /** How many the present chunk has. */
  occurrences = 0;
  /** The head of the present chunk, and where its parts start. */
  private firstPlace = 0;
  private entries = 0;
  private gapsStart = 0;
  private gapBits = 0;
  private positionsStart = 0;
  private positionBits = 0;
  private repeatsStart = 0;
  private repeatBits = 0;
  private readonly bytes: DataView;
  private positions?: DataView;
  private at: number;
  private readonly end: number;
  private positionsAt: number;
  private resumeAt: number;
  private resumePositionsAt: number;

  constructor(readonly postings: Postings) {
    const { block, index } = postings;
    this.bytes = block.numbers("entries");
    this.resumeAt = this.at = block.entriesEnd(index - 1);
    this.resumePositionsAt = this.positionsAt = block.positionsEnd(index - 1);
    this.end = block.entriesEnd(index);
  }

  /**
   * Reads the next chunk that begins below the slot `before` and has entries of `within` in one of the fields,
   * and returns their number. After 0, it can be called again with a higher `before`, and rereads a chunk that
   * lay across the two.
   */
  next(within: Bitset, fields: number, before: number = within.capacity): number {
    while (this.nextChunk(within, before)) {
      const found = this.sift(within.words, fields);
      if (found > 0) return found;
    }
    return 0;
  }

  /** Adds every slot of `within` that has an entry in one of the fields, and may add some outside it. */
  addSlots({ words }: Bitset, within: Bitset, fields: number): void {
    while (this.nextChunk(within, within.capacity)) {
      const { bytes, gapsStart, gapBits, entries } = this;
      const mask = ~(-1 << gapBits);
      for (
        let entry = 0, bit = 0, place = this.firstPlace | 0;
        entry < entries;
        entry++, bit = (bit + gapBits) | 0
      ) {
        place = (place + (bitsFrom(bytes, gapsStart, bit) & mask)) | 0;
        words[place >> 7] |= ((fields >> (place & 3)) & 1) << (place >> 2);
      }
    }
  }

  /** Among the chunk's occurrences, the index of the entry's first. */
  occurrencesBefore(entry: number): number {
    return (entry + unpack(this.bytes, this.repeatsStart, this.repeatBits, entry)) | 0;
  }

  /** The position of one of the chunk's occurrences. */
  position(occurrence: number): number {
    this.positions ??= this.postings.block.numbers("positions");
    return unpack(this.positions, this.positionsStart, this.positionBits, occurrence);
  }

  /** Moves to the next chunk that begins below `before` and may have slots of `within`. */
  private nextChunk(within: Bitset, before: number): boolean {
    while (this.at < this.end) {
      const first = (this.firstPlace = this.number());
      if (first >> 2 >= before) break;
      const last = first + this.number();
      const entries = (this.entries = this.number());
      const widths = this.number();
      this.gapBits = widths >> (2 * WIDTH_BITS);
      this.gapsStart = this.at;
      this.repeatBits = (widths >> WIDTH_BITS) & WIDTH_MASK;
      this.repeatsStart = this.gapsStart + packedBytes(entries, this.gapBits);
      this.at = this.repeatsStart + packedBytes(entries + 1, this.repeatBits);
      this.positionBits = widths & WIDTH_MASK;
      this.positionsStart = this.positionsAt;
      this.occurrences = this.occurrencesBefore(entries);
      this.positionsAt += packedBytes(this.occurrences, this.positionBits);
      if (last >> 2 < before) {
        this.resumeAt = this.at;
        this.resumePositionsAt = this.positionsAt;
      }
      // Across a very wide span, reading the chunk is quicker than looking for a reason to skip it.
      if (last - first >= entries * 512 || within.hasAny(first >> 2, last >> 2)) return true;
    }
    this.at = this.resumeAt;
    this.positionsAt = this.resumePositionsAt;
    return false;
  }

  private sift(wanted: Int32Array, fields: number): number {
    const { bytes, gapsStart, gapBits, entries } = this;
    const mask = ~(-1 << gapBits);
    let found = 0;
    // `| 0` spares V8 its checks for overflow, which were a third of this loop's time.
    for (
      let entry = 0, bit = 0, place = this.firstPlace | 0;
      entry < entries;
      entry++, bit = (bit + gapBits) | 0
    ) {
      place = (place + (bitsFrom(bytes, gapsStart, bit) & mask)) | 0;
      // An entry that is not wanted is overwritten by the next, since a branch here cannot be predicted.
      foundPlaces[found] = place;
      foundEntries[found] = entry;
      found = (found + ((wanted[place >> 7] >> (place >> 2)) & (fields >> (place & 3)) & 1)) | 0;
    }
    return found;
  }

  private number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes.getUint8(this.at++);
      value |= (byte & 127) << shift;
      if (byte < 128) return value;
    }
  }
}

/** How many of a list's records are in the set. */
export function countRecords(postings: Postings, within: Bitset): number {
  const cursor = new Cursor(postings);
  let records = 0;
  for (let count, last = -1; (count = cursor.next(within, ALL_FIELDS)) > 0;) {
    for (let at = 0; at < count; last = foundPlaces[at++] >> 2)
      records += Number(foundPlaces[at] >> 2 !== last);
  }
  return records;
}
