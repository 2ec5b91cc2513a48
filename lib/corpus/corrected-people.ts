import type { Steps } from "@/lib/base/steps";
import { correctedPerson, type Corrections } from "@/lib/patent/people/corrections";
import { BLOCK_SIZE, blockOf, TextBlockWriter } from "./blocks";
import { TextColumn } from "./column";
import { textsOf } from "./dictionary";

/** The column of people under a team's merges and splits. Blocks that they leave alone are shared. */
export function* correctedPeople(people: TextColumn, corrections: Corrections): Steps<TextColumn> {
  if (!corrections.version) return people;
  const blocks = [...people.blocks];
  const withMoves = new Set([...corrections.moved.keys()].map(blockOf));
  for (const [index, block] of blocks.entries()) {
    yield;
    if (!block) continue;
    if (!withMoves.has(index) && !textsOf(block.dictionary).some((one) => corrections.merged.has(one)))
      continue;
    const writer = new TextBlockWriter();
    for (let row = 0, id = index * BLOCK_SIZE; row + 1 < block.starts.length; row++, id++)
      writer.set(
        row,
        people.at(id).map((person) => correctedPerson(corrections, id, person)),
      );
    blocks[index] = writer.finish();
  }
  return new TextColumn(blocks);
}
