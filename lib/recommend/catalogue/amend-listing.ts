import { inRanges, type Steps } from "@/lib/base/steps";
import { IntList } from "@/lib/math/int-list";
import { rowCount, ROWS_A_STEP, type SparseRows } from "@/lib/math/sparse-rows";
import { type Amendment, type BaseListing, byKind, type Listing, TRAIT_KINDS } from "./listing";

// An order picks from two lists by their positions, with the second numbered on from the first.

function pickedValues(first: Int32Array, second: Int32Array, order: Int32Array): Int32Array {
  const picked = new Int32Array(order.length);
  for (let place = 0; place < order.length; place++) {
    picked[place] = order[place] < first.length ? first[order[place]] : second[order[place] - first.length];
  }
  return picked;
}

function* pickedRows(first: SparseRows, second: SparseRows, order: Int32Array): Steps<SparseRows> {
  const room = first.indices.length + second.indices.length;
  const [indices, values] = [new Int32Array(room), new Float32Array(room)];
  const starts = new Int32Array(order.length + 1);
  yield* inRanges(order.length, ROWS_A_STEP, (from, to) => {
    for (let place = from; place < to; place++) {
      const source = order[place] < rowCount(first) ? first : second;
      const row = source === first ? order[place] : order[place] - rowCount(first);
      let target = starts[place];
      for (let entry = source.starts[row]; entry < source.starts[row + 1]; entry++) {
        indices[target] = source.indices[entry];
        values[target++] = source.values[entry];
      }
      starts[place + 1] = target;
    }
  });
  const size = starts[order.length];
  return { starts, indices: indices.subarray(0, size), values: values.subarray(0, size) };
}

/** The publications that stay and those of the amendment, by id. */
function publicationOrder(base: Listing, amendment: Amendment): Int32Array {
  const isDropped = new Uint8Array(base.leads.length);
  for (const invention of amendment.dropped) isDropped[invention] = 1;
  const { ids, inventions } = base.publications;
  const added = amendment.publications.ids;
  const order = new IntList();
  let next = 0;
  for (let publication = 0; publication < ids.length; publication++) {
    while (next < added.length && added[next] < ids[publication]) order.push(ids.length + next++);
    if (!isDropped[inventions[publication]]) order.push(publication);
  }
  while (next < added.length) order.push(ids.length + next++);
  return order.view();
}

/** Numbers the inventions as a new build would, and gives their order. */
function inventionOrder(
  base: Listing,
  amendment: Listing,
  order: Int32Array,
): { order: Int32Array; inventions: Int32Array; leads: Int32Array } {
  const added = amendment.publications.inventions.map((invention) => base.leads.length + invention);
  const inventions = pickedValues(base.publications.inventions, added, order);
  const numbers = new Int32Array(base.leads.length + amendment.leads.length).fill(-1);
  const picked = new IntList();
  const leads = new Int32Array(numbers.length);
  for (let place = 0; place < order.length; place++) {
    const old = inventions[place];
    if (numbers[old] < 0) {
      numbers[old] = picked.length;
      picked.push(old);
    }
    inventions[place] = numbers[old];
    const lead =
      old < base.leads.length
        ? base.leads[old]
        : base.publications.ids.length + amendment.leads[old - base.leads.length];
    if (order[place] === lead) leads[numbers[old]] = place;
  }
  return { order: picked.view(), inventions, leads: leads.subarray(0, picked.length) };
}

/** Lays an amendment over its base, which stays as it is. This copies rows, and reads no patent. */
export function* amendListing(base: BaseListing, amendment: Amendment): Steps<Omit<BaseListing, "counts">> {
  const kept = publicationOrder(base, amendment);
  yield;
  const { order, inventions, leads } = inventionOrder(base, amendment, kept);
  const publications = { ...base.publications, inventions };
  for (const column of ["ids", "families", "fingerprints"] as const) {
    yield;
    publications[column] = pickedValues(base.publications[column], amendment.publications[column], kept);
  }
  const spellings = yield* pickedRows(base.spellings, amendment.spellings, kept);
  const rows = { ...base.rows };
  for (const kind of TRAIT_KINDS)
    rows[kind] = yield* pickedRows(base.rows[kind], amendment.rows[kind], order);
  const names = byKind((kind) => ({ ...amendment.names[kind], earlier: base.names[kind] }));
  return { publications, spellings, leads, rows, names };
}
