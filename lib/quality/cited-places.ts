import { sum } from "d3-array";
import { pause } from "@/lib/base/pause";
import { IntList } from "@/lib/math/int-list";
import { GrowingLists, type IntLists } from "@/lib/math/int-lists";
import { PrintOwners } from "@/lib/patent/print-owners";
import type { CorpusPart } from "./quality-columns";

/**
 * Whom each print names. Nearly always that is one patent with one number, and the owner is its place, so that a
 * citation waits on memory once. Any other owner is `size` more than the index of a link: a place, then the next owner.
 */
interface Named {
  owners: PrintOwners;
  links: IntList;
}

async function namedPatents(parts: CorpusPart[], size: number): Promise<Named> {
  const owners = new PrintOwners(sum(parts, ({ columns }) => columns.numbers.codes.length / 2));
  const links = new IntList();
  let place = 0;
  for (const { columns, rows } of parts) {
    await pause();
    const { starts, codes } = columns.numbers;
    for (let index = 0; index < rows.length; index++, place++) {
      const [start, end] = [starts[rows[index]], starts[rows[index] + 1]];
      for (let at = start; at < end; at += 2) {
        // Publications that differ only in kind share a print.
        const earlier = owners.get(codes[at], codes[at + 1]);
        const isPlain = earlier < 0 && end - start === 2;
        owners.set(codes[at], codes[at + 1], isPlain ? place : size + links.length);
        if (isPlain) continue;
        links.push(place);
        links.push(earlier);
      }
    }
  }
  return { owners, links };
}

/** For each of the `size` patents of the parts, the places of those among them that it cites. */
export async function citedPlaces(parts: CorpusPart[], size: number): Promise<IntLists> {
  const { owners, links } = await namedPatents(parts, size);
  const cited = new GrowingLists();
  // A patent may be cited under several of its numbers, and counts once.
  const lastCiting = new Int32Array(size).fill(-1);
  let citing = 0;

  function addPart({ columns, rows }: CorpusPart): void {
    const { starts, codes } = columns.cites;
    for (let index = 0; index < rows.length; index++, citing++) {
      for (let at = starts[rows[index]]; at < starts[rows[index] + 1]; at += 2) {
        let owner = owners.get(codes[at], codes[at + 1]);
        for (; owner >= size; owner = links.items[owner - size + 1]) {
          const place = links.items[owner - size];
          if (lastCiting[place] !== citing) cited.push(place);
          lastCiting[place] = citing;
        }
        if (owner >= 0) cited.push(owner);
      }
      cited.endList();
    }
  }

  for (const part of parts) {
    await pause();
    addPart(part);
  }
  return cited.view();
}
