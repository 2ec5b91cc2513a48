import { groups } from "d3-array";
import { Cursor, foundEntries, foundPlaces } from "../storage/cursor";
import { type Postings, wordOf } from "../storage/segment";
import type { View } from "../view";
import { type Batch, batchPoints } from "./batches";
import { type Intervals, NO_INTERVALS, PLACE_SIZE, union } from "./intervals";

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
      if (length + cursor.occurrences > points.length) makeRoom(length + cursor.occurrences);
      length = addPoints(cursor, count, from, before, points, length);
    }
  }
  if (length === 0) return NO_INTERVALS;
  const firsts = batchPoints(length);
  firsts.set(points.subarray(0, length));
  return { firsts, lasts: firsts };
}

/** Of the entries that the cursor has just found. Returns where the points end. */
function addPoints(
  cursor: Cursor,
  count: number,
  from: number,
  before: number,
  into: Float64Array,
  length: number,
): number {
  for (let at = 0; at < count; at++) {
    const place = foundPlaces[at];
    if (place >> 2 < from || place >> 2 >= before) continue;
    const end = cursor.occurrencesBefore(foundEntries[at] + 1);
    for (let occurrence = cursor.occurrencesBefore(foundEntries[at]); occurrence < end; occurrence++)
      into[length++] = place * PLACE_SIZE + cursor.position(occurrence);
  }
  return length;
}

function makeRoom(needed: number): void {
  const larger = new Float64Array(needed * 2);
  larger.set(points);
  points = larger;
}
