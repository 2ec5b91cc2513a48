import { GrowingLists } from "@/lib/math/int-lists";
import { Numbering } from "@/lib/math/numbering";
import type { AttributeColumn } from "./attributes";

type Narrow = Uint8Array | Uint16Array | Int32Array;

/** Coded lists at rest. The values are one JSON text, which costs next to nothing until it is needed. */
export interface PackedLists {
  starts: Narrow;
  codes: Narrow;
  values: string;
}

function narrowed(numbers: Int32Array, highest: number): Narrow {
  return new (highest < 2 ** 8 ? Uint8Array : highest < 2 ** 16 ? Uint16Array : Int32Array)(numbers);
}

/** A list of distinct values for each row, with each value stored once. */
export class CodedLists {
  private readonly numbering = new Numbering<string>();
  private readonly lists = new GrowingLists();

  codeOf(value: string): number {
    return this.numbering.add(value);
  }

  add(values: string[]): void {
    values.forEach((value, index) => {
      if (values.indexOf(value) === index) this.lists.push(this.codeOf(value));
    });
    this.lists.endList();
  }

  /** Adds some rows of other lists. */
  append({ starts, codes, values }: PackedLists, rows: Int32Array): void {
    const ownCodes = (JSON.parse(values) as string[]).map((value) => this.codeOf(value));
    for (const row of rows) {
      for (let index = starts[row]; index < starts[row + 1]; index++) this.lists.push(ownCodes[codes[index]]);
      this.lists.endList();
    }
  }

  /** The rows so far. */
  view(): AttributeColumn {
    return { ...this.lists.view(), values: this.numbering.values };
  }

  pack(): PackedLists {
    const { starts, codes, values } = this.view();
    return {
      starts: narrowed(starts, codes.length),
      codes: narrowed(codes, values.length),
      values: JSON.stringify(values),
    };
  }
}
