import type { Steps } from "@/lib/base/steps";
import type { TextColumn } from "@/lib/corpus/column";
import { type Rows, singleRows, transposing } from "@/lib/math/sparse-rows";
import { type PackedIds, TextIds } from "@/lib/math/text-ids";
import type { Catalogue } from "./catalogue";

/** The part of a catalogue that takes longer to work out than to load, as plain data. */
export interface CatalogueWeights extends Pick<
  Catalogue,
  "words" | "classes" | "subclasses" | "inventors" | "references" | "cites" | "citers"
> {
  ids: Int32Array;
  inventions: Int32Array;
  leads: Int32Array;
  named: Rows;
  wordIds: PackedIds;
  citationKeys: PackedIds;
  /** Separated by spaces. */
  classCodes: string;
}

export function* openCatalogue(weights: CatalogueWeights, numbers: TextColumn): Steps<Catalogue> {
  const { ids, inventions, named, citationKeys, ...asTheyAre } = weights;
  const byId = new Int32Array(1 + ids.reduce((most, id) => Math.max(most, id), 0)).fill(-1);
  ids.forEach((id, publication) => (byId[id] = publication));
  return {
    ...asTheyAre,
    publications: { ids, inventions, byId, numbers, citationKeys: TextIds.unpack(citationKeys), named },
    members: yield* transposing(singleRows(inventions), weights.leads.length),
    wordIds: TextIds.unpack(weights.wordIds),
    classCodes: weights.classCodes.split(" "),
  };
}
