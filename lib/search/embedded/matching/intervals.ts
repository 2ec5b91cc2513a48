/**
 * A point is a place and a position in it, as one number. Places are further apart than any distance that a
 * query can span, so the matches of many records are one sorted list, and proximity is arithmetic on it.
 */
import { stretchedDistance } from "@/lib/query/skipped-words";
import { tooCostly } from "../../time-limit";
import type { StopWordCounter } from "../storage/stop-words";
import type { View } from "../view";
import { batchPoints } from "./batches";

export const PLACE_SIZE = 2 ** 26;
export const LONGEST_DISTANCE = PLACE_SIZE / 2;
const PER_PLACE = 1 / PLACE_SIZE;
const MOST_INTERVALS = 2 ** 23;

/** Matches by their first and last points: distinct, and sorted by the first and then the last. */
export interface Intervals {
  firsts: Float64Array;
  lasts: Float64Array;
}

export const NO_INTERVALS: Intervals = { firsts: new Float64Array(0), lasts: new Float64Array(0) };

export function placeOfPoint(point: number): number {
  return (point * PER_PLACE) | 0;
}

/** Takes intervals in the order of their first points, and sorts out the rest. */
export class IntervalWriter {
  private firsts = batchPoints(256);
  private lasts = batchPoints(256);
  private length = 0;
  private runStart = 0;
  private isTidy = true;

  constructor(private readonly view: View) {}

  push(first: number, last: number): void {
    if (this.length === 0 || first !== this.firsts[this.length - 1]) this.endRun();
    else if (last <= this.lasts[this.length - 1]) this.isTidy = false;
    if (this.length === this.firsts.length) this.grow();
    this.firsts[this.length] = first;
    this.lasts[this.length++] = last;
  }

  finish(): Intervals {
    this.endRun();
    return { firsts: this.firsts.subarray(0, this.length), lasts: this.lasts.subarray(0, this.length) };
  }

  private endRun(): void {
    if (!this.isTidy) {
      this.view.deadline.check();
      const run = this.lasts.subarray(this.runStart, this.length).sort();
      let kept = 1;
      for (const last of run) if (last !== run[kept - 1]) run[kept++] = last;
      this.length = this.runStart + kept;
      this.isTidy = true;
    }
    this.runStart = this.length;
  }

  private grow(): void {
    if (this.length >= MOST_INTERVALS) throw tooCostly();
    for (const side of ["firsts", "lasts"] as const) {
      const larger = batchPoints(this.length * 2);
      larger.set(this[side]);
      this[side] = larger;
    }
  }
}

/** One form of a word is mostly far commoner than the others, so its points are copied in runs. */
function unionOfPoints(many: Float64Array, few: Float64Array): Intervals {
  if (many.length < few.length) return unionOfPoints(few, many);
  const points = batchPoints(many.length + few.length);
  let [copied, length] = [0, 0];
  for (let at = 0; at < few.length; at++) {
    while (copied < many.length && many[copied] < few[at]) points[length++] = many[copied++];
    if (copied === many.length || many[copied] !== few[at]) points[length++] = few[at];
  }
  points.set(many.subarray(copied), length);
  const firsts = points.subarray(0, length + many.length - copied);
  return { firsts, lasts: firsts };
}

function unionOfTwo(one: Intervals, other: Intervals): Intervals {
  if (one.firsts === one.lasts && other.firsts === other.lasts)
    return unionOfPoints(one.firsts, other.firsts);
  const firsts = batchPoints(one.firsts.length + other.firsts.length);
  const lasts = batchPoints(firsts.length);
  let length = 0;
  for (let left = 0, right = 0; left < one.firsts.length || right < other.firsts.length; length++) {
    const order =
      right === other.firsts.length
        ? -1
        : left === one.firsts.length
          ? 1
          : one.firsts[left] - other.firsts[right] || one.lasts[left] - other.lasts[right];
    firsts[length] = order <= 0 ? one.firsts[left] : other.firsts[right];
    lasts[length] = order <= 0 ? one.lasts[left] : other.lasts[right];
    if (order <= 0) left++;
    if (order >= 0) right++;
  }
  return { firsts: firsts.subarray(0, length), lasts: lasts.subarray(0, length) };
}

export function union(view: View, all: Intervals[]): Intervals {
  const parts = all.filter(({ firsts }) => firsts.length > 0);
  if (parts.length <= 1) return parts[0] ?? NO_INTERVALS;
  view.deadline.check();
  const half = parts.length >> 1;
  return unionOfTwo(union(view, parts.slice(0, half)), union(view, parts.slice(half)));
}

/** How far apart two intervals may be: a number of positions, or the points at which passages begin. */
export type Reach = { distance: number; skipping?: StopWordCounter } | { passages: Float64Array };

function countedDistance(from: number, to: number, skipping: StopWordCounter): number {
  return to - from - skipping(placeOfPoint(from), (from % PLACE_SIZE) + 1, to % PLACE_SIZE);
}

/**
 * Each earlier interval joined to each later one that begins after it and within reach. At the top of a
 * query, where nothing is joined on, `isOutermost` keeps one for each.
 */
export function joined(
  view: View,
  earlier: Intervals,
  later: Intervals,
  reach: Reach,
  isOutermost: boolean,
): Intervals {
  const writer = new IntervalWriter(view);
  const passages = "passages" in reach ? reach.passages : undefined;
  const { distance, skipping } = "distance" in reach ? reach : { distance: LONGEST_DISTANCE };
  const furthest = Math.min(skipping ? stretchedDistance(distance) : distance, LONGEST_DISTANCE);
  const { firsts, lasts } = later;
  if (firsts.length === 0) return NO_INTERVALS;
  const { firsts: earlierFirsts, lasts: earlierLasts } = earlier;
  for (let index = 0, next = 0, passage = 0, steps = 0; index < earlierFirsts.length; index++) {
    const first = earlierFirsts[index];
    const last = earlierLasts[index];
    // The lists mostly take turns, so the first step needs no branch, which could not be predicted.
    next += Number(firsts[next] <= first);
    while (next < firsts.length && firsts[next] <= first) next++;
    if (next === firsts.length) break;
    if (firsts[next] > last + furthest) continue;
    while (passages && passage < passages.length && passages[passage] <= first) passage++;
    const end = passages && passage < passages.length ? passages[passage] : Infinity;
    for (let at = next; at < firsts.length && firsts[at] <= last + furthest && firsts[at] < end; at++) {
      if ((++steps & 0xffff) === 0) view.deadline.check();
      if (firsts[at] <= last || lasts[at] >= end) continue;
      if (skipping && firsts[at] > last + distance && countedDistance(last, firsts[at], skipping) > distance)
        break;
      writer.push(first, lasts[at]);
      if (isOutermost) break;
    }
  }
  return writer.finish();
}
