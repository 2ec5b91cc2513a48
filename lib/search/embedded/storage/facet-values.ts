/**
 * A facet's column holds ordinals into its list of values, which only grows. Ordinal 0 is the empty value,
 * and stands for none. The list is stored as text, each value ending in a zero byte.
 */
import { IntList } from "@/lib/math/int-list";
import type { FacetName } from "@/lib/query/search-spec";
import type { IndexFile } from "./index-file";

const END = "\0";

function readValues(file: IndexFile, facet: FacetName, since: number): Buffer {
  const pieces = file.sql<Buffer>("SELECT data FROM pages WHERE name = ? AND revision > ? ORDER BY revision");
  return Buffer.concat(pieces.pluck().all(`${facet} values`, since));
}

/** The reader's side, which keeps a million names as bytes rather than strings. */
export class FacetValues {
  static readonly EMPTY = new FacetValues(Buffer.from(END), Int32Array.of(0, 1));

  private constructor(
    private readonly text: Buffer,
    private readonly starts: Int32Array,
  ) {}

  /** A longer list, with the values that were stored after a revision. */
  withStored(file: IndexFile, facet: FacetName, since: number): FacetValues {
    return this.extended(readValues(file, facet, since));
  }

  get size(): number {
    return this.starts.length - 1;
  }

  value(ordinal: number): string {
    return this.text.toString("utf8", this.starts[ordinal], this.starts[ordinal + 1] - 1);
  }

  /** 0 where no record has had the value. */
  ordinal(value: string): number {
    const at = value.includes(END) ? -1 : this.text.indexOf(END + value + END);
    return at < 0 ? 0 : this.starts.indexOf(at + 1);
  }

  compare(left: number, right: number): number {
    const { text } = this;
    for (let one = this.starts[left], other = this.starts[right]; ; one++, other++) {
      if (text[one] !== text[other] || text[one] === 0) return text[one] - text[other];
    }
  }

  /** A longer list, which has each of the values. */
  including(values: Iterable<string>): FacetValues {
    const added = [...new Set(values)].filter((value) => this.ordinal(value) === 0);
    return this.extended(Buffer.from(added.map((value) => value + END).join("")));
  }

  private extended(added: Buffer): FacetValues {
    if (added.length === 0) return this;
    const ends = new IntList();
    for (let at = 0; at < added.length; at++) if (added[at] === 0) ends.push(this.text.length + at + 1);
    const starts = new Int32Array(this.starts.length + ends.length);
    starts.set(this.starts);
    starts.set(ends.view(), this.starts.length);
    return new FacetValues(Buffer.concat([this.text, added]), starts);
  }
}

/** The writer's side, which gives each new value the next ordinal. */
export class FacetOrdinals {
  private readonly ordinals = new Map<string, number>();
  private added: string[] = [];

  constructor(
    private readonly file: IndexFile,
    private readonly facet: FacetName,
  ) {
    for (const value of (END + readValues(file, facet, 0).toString()).split(END).slice(0, -1)) {
      this.ordinals.set(value, this.ordinals.size);
    }
  }

  of(given: string = ""): number {
    const known = this.ordinals.get(given);
    if (known !== undefined) return known;
    // The value must come back from the file as it went in.
    const value = given.replace(/[\0\p{Surrogate}]/gu, "");
    if (value !== given) return this.of(value);
    this.added.push(value);
    return this.ordinals.set(value, this.ordinals.size).size - 1;
  }

  save(revision: number): void {
    if (this.added.length === 0) return;
    this.file
      .sql("INSERT INTO pages VALUES (?, ?, ?, ?)")
      .run(`${this.facet} values`, this.ordinals.size, revision, Buffer.from(this.added.join(END) + END));
    this.added = [];
  }
}
