import { bisectLeft, sum } from "d3-array";
import { atOnce, inRanges, type Steps } from "@/lib/base/steps";
import type { SparseVector } from "./sparse-vector";

const ENTRIES_A_STEP = 200_000;
/** This many short rows take a few milliseconds. */
export const ROWS_A_STEP = 4000;

/** A matrix in compressed rows: row r is the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseRows extends SparseVector {
  starts: Int32Array;
}

export function sparseRows(rows: readonly SparseVector[]): SparseRows {
  const size = sum(rows, (row) => row.indices.length);
  const starts = new Int32Array(rows.length + 1);
  const matrix = { starts, indices: new Int32Array(size), values: new Float32Array(size) };
  rows.forEach(({ indices, values }, row) => {
    matrix.indices.set(indices, starts[row]);
    matrix.values.set(values, starts[row]);
    starts[row + 1] = starts[row] + indices.length;
  });
  return matrix;
}

/** A view, not a copy. */
export function rowOf({ starts, indices, values }: SparseRows, row: number): SparseVector {
  return {
    indices: indices.subarray(starts[row], starts[row + 1]),
    values: values.subarray(starts[row], starts[row + 1]),
  };
}

export function rowLength({ starts }: SparseRows, row: number): number {
  return starts[row + 1] - starts[row];
}

export function rowCount({ starts }: SparseRows): number {
  return starts.length - 1;
}

export function* transposing(matrix: SparseRows, columns: number): Steps<SparseRows> {
  const starts = new Int32Array(columns + 1);
  const indices = new Int32Array(matrix.indices.length);
  const values = new Float32Array(indices.length);
  yield* inRanges(indices.length, ENTRIES_A_STEP, (from, to) => {
    for (let entry = from; entry < to; entry++) starts[matrix.indices[entry] + 1]++;
    // Memory is slow when first written, and the first scattered step would otherwise meet all of it.
    indices.fill(0, from, to);
    values.fill(0, from, to);
  });
  yield* inRanges(columns, ENTRIES_A_STEP, (from, to) => {
    for (let column = from; column < to; column++) starts[column + 1] += starts[column];
  });
  const next = starts.slice();
  yield* inRanges(rowCount(matrix), ROWS_A_STEP, (from, to) => {
    for (let row = from; row < to; row++) {
      for (let entry = matrix.starts[row]; entry < matrix.starts[row + 1]; entry++) {
        const target = next[matrix.indices[entry]]++;
        indices[target] = row;
        values[target] = matrix.values[entry];
      }
    }
  });
  return { starts, indices, values };
}

export function transposed(matrix: SparseRows, columns: number): SparseRows {
  return atOnce(transposing(matrix, columns));
}

/** One row for each of the indices, with nothing else in it. */
export function singleRows(indices: Int32Array): SparseRows {
  const starts = new Int32Array(indices.length + 1);
  for (let row = 0; row < starts.length; row++) starts[row] = row;
  return { starts, indices, values: new Float32Array(indices.length) };
}

export function rowDot({ starts, indices, values }: SparseRows, row: number, dense: Float32Array): number {
  let total = 0;
  for (let entry = starts[row], end = starts[row + 1]; entry < end; entry++) {
    total += values[entry] * dense[indices[entry]];
  }
  return total;
}

/** The row's indices must ascend, as those of a transpose do. */
export function valueAt({ starts, indices, values }: SparseRows, row: number, column: number): number {
  const entry = bisectLeft(indices, column, starts[row], starts[row + 1]);
  return entry < starts[row + 1] && indices[entry] === column ? values[entry] : 0;
}
