import { IntList } from "@/lib/math/int-list";
import { classAncestors, SUBCLASS_LENGTH } from "@/lib/patent/class-code";
import { NameTable } from "./name-table";

/** Lists the numbers of class codes and of the levels above them. It takes each code apart only once. */
export class ClassLevelReader {
  private readonly met = new NameTable();
  /** The levels of the codes that were met, end to end. */
  private readonly levels = new IntList();
  private readonly starts = new IntList();

  constructor(
    private readonly classes: NameTable,
    private readonly found: IntList,
  ) {
    this.starts.push(0);
  }

  /** Each level once, however many of the codes share it. */
  read(codes: readonly string[]): void {
    const { found, levels, starts } = this;
    const first = found.length;
    for (const code of codes) {
      const id = this.met.add(code);
      if (id + 1 === starts.length) this.learn(code);
      for (let entry = starts.items[id]; entry < starts.items[id + 1]; entry++) {
        const level = levels.items[entry];
        let place = first;
        while (place < found.length && found.items[place] !== level) place++;
        if (place === found.length) found.push(level);
      }
    }
  }

  private learn(code: string): void {
    for (const level of classAncestors(code)) {
      // Sections and classes are too broad to say that two patents are alike.
      if (level.length >= SUBCLASS_LENGTH) this.levels.push(this.classes.add(level));
    }
    this.starts.push(this.levels.length);
  }
}
