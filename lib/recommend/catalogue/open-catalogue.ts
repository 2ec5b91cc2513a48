import { inRanges, type Steps } from "@/lib/base/steps";
import { rowCount, ROWS_A_STEP, singleRows, type SparseRows, transposing } from "@/lib/math/sparse-rows";
import { amendListing } from "./amend-listing";
import { type Catalogue, NOT_HELD, type Traits } from "./catalogue";
import type { Amendment, BaseListing, Listing, TraitKind } from "./listing";
import { nameCount } from "./name-table";

/** A number names the publication whose own it is, and else the first that lists it. */
function* spellingOwners({ starts, indices }: SparseRows, numbers: number): Steps<Int32Array> {
  const owners = new Int32Array(numbers).fill(NOT_HELD);
  yield* inRanges(starts.length - 1, ROWS_A_STEP, (from, to) => {
    for (let publication = from; publication < to; publication++) {
      owners[indices[starts[publication]]] = publication;
      for (let entry = starts[publication] + 1; entry < starts[publication + 1]; entry++) {
        if (owners[indices[entry]] === NOT_HELD) owners[indices[entry]] = publication;
      }
    }
  });
  return owners;
}

function* citations({ rows: { references }, publications }: Listing, owners: Int32Array): Steps<SparseRows> {
  const starts = new Int32Array(references.starts.length);
  const indices = new Int32Array(references.indices.length);
  const values = new Float32Array(indices.length);
  yield* inRanges(rowCount(references), ROWS_A_STEP, (from, to) => {
    for (let invention = from; invention < to; invention++) {
      let end = starts[invention];
      for (let entry = references.starts[invention]; entry < references.starts[invention + 1]; entry++) {
        const owner = owners[references.indices[entry]];
        const cited = owner === NOT_HELD ? invention : publications.inventions[owner];
        let place = starts[invention];
        while (place < end && indices[place] !== cited) place++;
        if (place < end || cited === invention) continue;
        indices[end] = cited;
        values[end++] = 1;
      }
      starts[invention + 1] = end;
    }
  });
  const size = starts[rowCount(references)];
  return { starts, indices: indices.subarray(0, size), values: values.subarray(0, size) };
}

/** Works out the inverted lists and the citations, which would take as long to load as they take to make. */
export function* openCatalogue(base: BaseListing, amendment?: Amendment): Steps<Catalogue> {
  const listing = amendment ? yield* amendListing(base, amendment) : base;
  const { publications, spellings, leads, rows, names } = listing;
  function* traits(kind: TraitKind): Steps<Traits> {
    const bearers = yield* transposing(rows[kind], nameCount(names[kind]));
    return { rows: rows[kind], names: names[kind], bearers };
  }
  const owners = yield* spellingOwners(spellings, nameCount(names.references));
  const cites = yield* citations(listing, owners);
  return {
    publications,
    spellings,
    owners,
    leads,
    members: yield* transposing(singleRows(publications.inventions), leads.length),
    words: yield* traits("words"),
    classes: yield* traits("classes"),
    subclasses: { rows: rows.subclasses, names: names.subclasses },
    inventors: yield* traits("inventors"),
    references: yield* traits("references"),
    cites,
    citers: yield* transposing(cites, leads.length),
  };
}
