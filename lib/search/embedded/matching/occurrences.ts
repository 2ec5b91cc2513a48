import { groups } from "d3-array";
import type { Bitset } from "../storage/bitset";
import { Cursor, foundEntries, foundPlaces } from "../storage/cursor";
import { unpack } from "../storage/packed";
import type { Postings } from "../storage/segment";
import type { View } from "../view";
import { wordOf } from "./find-words";
import { type Intervals, NO_INTERVALS, PLACE_SIZE, union } from "./intervals";

/** The slots of `within` from `from` up to `before`. Positions are read a batch at a time, to bound memory. */
export interface Batch {
  within: Bitset;
  from: number;
  before: number;
}

const BATCH_SLOTS = 2048;

export function* batches(within: Bitset): Generator<Batch> {
  const slots = within.slots();
  for (let at = 0; at < slots.length; at += BATCH_SLOTS) {
    yield { within, from: slots[at], before: slots[at + BATCH_SLOTS] ?? within.capacity };
  }
}

/** Gives a function that reads where any of the lists' words occur. Call it with batches in their order. */
export function occurrenceReader(view: View, lists: Postings[], fields: number): (batch: Batch) => Intervals {
  const forms = groups(lists, wordOf).map(([, ofForm]) => ofForm.map((postings) => new Cursor(postings)));
  return (batch) => {
    view.deadline.check();
    return union(
      view,
      forms.map((cursors) => readPoints(cursors, fields, batch)),
    );
  };
}

let points = new Float64Array(1 << 16);

/** The cursors are of one word, in the order of the segments. */
function readPoints(cursors: Cursor[], fields: number, { within, from, before }: Batch): Intervals {
  let length = 0;
  for (const cursor of cursors) {
    for (let count; (count = cursor.next(within, fields, before)) > 0;) {
      const bytes = cursor.postings.block.numbers("positions");
      const { positionsStart, positionBits } = cursor;
      for (let at = 0; at < count; at++) {
        const place = foundPlaces[at];
        if (place >> 2 < from || place >> 2 >= before) continue;
        const start = cursor.occurrencesBefore(foundEntries[at]);
        const end = cursor.occurrencesBefore(foundEntries[at] + 1);
        if (length + end - start > points.length) makeRoom(length + end - start);
        for (let occurrence = start; occurrence < end; occurrence++) {
          points[length++] = place * PLACE_SIZE + unpack(bytes, positionsStart, positionBits, occurrence);
        }
      }
    }
  }
  if (length === 0) return NO_INTERVALS;
  const firsts = points.slice(0, length);
  return { firsts, lasts: firsts };
}

function makeRoom(needed: number): void {
  const larger = new Float64Array(needed * 2);
  larger.set(points);
  points = larger;
}
