import { IntList } from "@/lib/math/int-list";
import { secretSeed, TextIds } from "@/lib/math/text-ids";
import { SKIPPED_WORDS } from "@/lib/query/skipped-words";
import { addTokenIds } from "@/lib/text/tokens";
import type { IndexFile } from "../storage/index-file";
import { writePostings } from "../storage/postings";
import { SegmentWriter } from "../storage/segment-writer";
import { StopWordWriter } from "../storage/stop-words";

/** Gathers occurrences in memory, in the order of their places, and writes them as one segment. */
export class SegmentBuilder {
  private readonly wordIds = new TextIds(secretSeed());
  /** Each occurrence's word. */
  private readonly occurrences = new IntList();
  /** For each run of occurrences: its place, its first position, the step between positions, and its end. */
  private readonly runs = new IntList();

  constructor(private readonly firstSlot: number) {}

  get size(): number {
    return this.occurrences.length;
  }

  get words(): readonly string[] {
    return this.wordIds.texts;
  }

  /** The words share one position. */
  add(words: string[], place: number, position: number): void {
    for (const word of words) this.occurrences.push(this.wordIds.add(word));
    if (words.length > 0) this.endRun(place, position, 0);
  }

  /** Adds the tokens of a part of a text, and returns how many they are. */
  addText(text: string, start: number, end: number, place: number, position: number): number {
    const before = this.size;
    addTokenIds(text, start, end, this.wordIds, this.occurrences);
    if (this.size > before) this.endRun(place, position, 1);
    return this.size - before;
  }

  private endRun(place: number, position: number, step: 0 | 1): void {
    this.runs.push(place);
    this.runs.push(position);
    this.runs.push(step);
    this.runs.push(this.size);
  }

  write(file: IndexFile): void {
    const { starts, places, positions } = this.sortedByWord();
    const writer = new SegmentWriter(file, this.firstSlot);
    for (const word of this.words.toSorted()) {
      const id = this.wordIds.add(word);
      writer.endWord(word, writePostings(writer, places, positions, starts[id], starts[id + 1]));
    }
    writer.finish();
    this.writeStopWords(file);
  }

  private writeStopWords(file: IndexFile): void {
    const [ids, runs] = [this.occurrences.view(), this.runs.view()];
    const isStopWord = new Uint8Array(this.words.length);
    for (const word of SKIPPED_WORDS) isStopWord[this.wordIds.find(word)] = 1;
    const writer = new StopWordWriter(file);
    for (let run = 0, at = 0; run < runs.length; run += 4) {
      for (let position = runs[run + 1]; at < runs[run + 3]; position++)
        if (isStopWord[ids[at++]]) writer.add(runs[run], position);
    }
    writer.finish();
  }

  /** A counting sort, which keeps each word's occurrences in their order. */
  private sortedByWord(): Record<"starts" | "places" | "positions", Int32Array> {
    const [ids, runs] = [this.occurrences.view(), this.runs.view()];
    const starts = new Int32Array(this.words.length + 1);
    for (let at = 0; at < ids.length; at++) starts[ids[at] + 1]++;
    for (let id = 1; id < starts.length; id++) starts[id] += starts[id - 1];
    const next = starts.slice();
    const places = new Int32Array(ids.length);
    const positions = new Int32Array(ids.length);
    for (let run = 0, at = 0; run < runs.length; run += 4) {
      for (let position = runs[run + 1]; at < runs[run + 3]; position += runs[run + 2]) {
        const to = next[ids[at++]]++;
        places[to] = runs[run];
        positions[to] = position;
      }
    }
    return { starts, places, positions };
  }
}
