import { range, sort } from "d3-array";
import { seededRandom } from "@/lib/math/random";
import type { Tie } from "./reports/overview";

export interface GridPlace {
  /** In cells. Odd rows are shifted by half a cell, as bricks are. */
  column: number;
  row: number;
}

const SPARE_CELLS = 1.5;
const MOVES_PER_NODE = 1500;
/** A cell is wider than it is high, so a step down is the shorter one. */
const ROW_STEP = 0.65;

/**
 * Gives each inventor a cell of their own, so that no two names can overlap at any width, as they do in a
 * force layout. Annealing then draws co-inventors together, strangers apart and the highest ranks upwards.
 */
function annealed(count: number, ties: Tie[], columns: number): GridPlace[] {
  const cells: GridPlace[] = [];
  for (let row = 0; cells.length < SPARE_CELLS * count || row < 2; row++) {
    for (let column = (row % 2) / 2; column <= columns - 1; column++) cells.push({ column, row });
  }
  const tied = range(count).map(() => new Uint8Array(count));
  for (const { one, other } of ties) tied[one][other] = tied[other][one] = 1;
  const distances = cells.map((from) =>
    Float64Array.from(cells, (to) => Math.hypot(from.column - to.column, ROW_STEP * (from.row - to.row))),
  );
  /** The cell of each inventor, followed by the empty cells. */
  const cellOf = range(cells.length);
  const strain = (node: number): number => {
    if (node >= count) return 0;
    const distanceTo = distances[cellOf[node]];
    const isTied = tied[node];
    let total = (0.25 * cells[cellOf[node]].row) / Math.sqrt(node + 1);
    for (let other = 0; other < count; other++) {
      const distance = distanceTo[cellOf[other]];
      if (isTied[other]) total += 2 * distance * distance;
      else if (other !== node && distance < 1.1) total += 0.5;
    }
    return total;
  };

  const random = seededRandom(1);
  const moves = MOVES_PER_NODE * count;
  for (let move = 0; move < moves; move++) {
    const [one, other] = [move % count, Math.floor(random() * cells.length)];
    const before = strain(one) + strain(other);
    [cellOf[one], cellOf[other]] = [cellOf[other], cellOf[one]];
    const tolerance = -Math.log(random()) * 6 * (1 - move / moves) ** 3;
    if (strain(one) + strain(other) > before + tolerance)
      [cellOf[one], cellOf[other]] = [cellOf[other], cellOf[one]];
  }
  const places = cellOf.slice(0, count).map((cell) => cells[cell]);
  const top = Math.min(...places.map(({ row }) => row));
  return places.map(({ column, row }) => ({ column, row: row - top }));
}

export interface NetworkLayout {
  places: GridPlace[];
  /** The row of the heading over those with no tie, who follow in order of rank. */
  loneRow?: number;
}

export function layOutNetwork(count: number, ties: Tie[], columns: number): NetworkLayout {
  const linked = range(count).filter((node) => ties.some(({ one, other }) => one === node || other === node));
  const renumbered = ties.map((tie) => ({
    ...tie,
    one: linked.indexOf(tie.one),
    other: linked.indexOf(tie.other),
  }));
  const placed = annealed(linked.length, renumbered, columns);
  const loneRow =
    linked.length > 0 && linked.length < count ? Math.max(...placed.map(({ row }) => row)) + 1 : undefined;
  let lone = 0;
  const places = range(count).map((node) => {
    if (linked.includes(node)) return placed[linked.indexOf(node)];
    return {
      column: lone % columns,
      row: (loneRow === undefined ? 0 : loneRow + 0.5) + 0.85 * Math.floor(lone++ / columns),
    };
  });
  return { places, loneRow };
}

const TIES_EACH = 4;

/** In a dense network, each inventor's strongest few ties. One patent of 50 inventors alone makes 1,225. */
export function readableTies(count: number, ties: Tie[]): Tie[] {
  if (ties.length <= TIES_EACH * count) return ties;
  const drawn = range(count).map(() => 0);
  return sort(
    ties,
    ({ shared }) => -shared,
    ({ one, other }) => other - one,
  ).filter(({ one, other }) => {
    if (Math.min(drawn[one], drawn[other]) >= TIES_EACH) return false;
    drawn[one]++;
    drawn[other]++;
    return true;
  });
}
