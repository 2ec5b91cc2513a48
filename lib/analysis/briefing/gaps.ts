import { cross, greatest, groups, least, range, sort, sum } from "d3-array";
import { countedFamilies, formatCount } from "@/lib/base/format";
import { inRanges, type Steps } from "@/lib/base/steps";
import type { HeatChart } from "@/lib/documents/chart";
import { indicesOf, rowCount, rowLength } from "@/lib/math/sparse-rows";
import { type FamilyMark, markQuery } from "./family-mark";
import type { Answer } from "./finding";
import { countWhere, type Grouping, highest, type Landscape, type Subjects, totals } from "./landscape";
import { lackingOwners, MOST_OWNERS } from "./leaders";
import { MOST_SUBJECTS, NO_SUBJECTS, quoted, subjectsNote } from "./subjects";
import { noteOf, sentences } from "./wording";

type Cell = HeatChart["cells"][number] & { expected: number };

/** In standard deviations: a difference has no colour up to the first, earns a sentence from the second, and has full colour at the third. */
const [CHANCE, MARKED, FULL] = [1, 2.5, 6];

const strengthOf = (deviations: number): number =>
  (Math.sign(deviations) * Math.max(0, Math.abs(deviations) - CHANCE)) / (FULL - CHANCE);

const NO_OVERLAP =
  "To compare subjects with each other, it needs a project’s categories, with families that are in several.";

const HOW_TO_READ =
  "Each cell gives the families, and in brackets what the totals of its row and column predict. Orange is fewer, and blue more. A gap may also be a combination that makes no sense.";

/** The signed root of the Poisson deviance. It reads like a z-score, and stays sound for small counts. */
function deviation(observed: number, expected: number): number {
  const deviance = 2 * ((observed && observed * Math.log(observed / expected)) - (observed - expected));
  return Math.sign(observed - expected) * Math.sqrt(Math.max(0, deviance));
}

interface Axis {
  grouping: Grouping;
  shown: number[];
  /** By value, over the families that count. */
  totals: Float64Array;
}

/** `size` is the number of families that count. */
function* expectedCells(
  down: Axis,
  across: Axis,
  size: number,
  mark: (row: string, column: string) => FamilyMark,
): Steps<Cell[]> {
  const counts = down.shown.map(() => new Int32Array(across.shown.length));
  yield* inRanges(rowCount(down.grouping), (from, to) => {
    for (let family = from; family < to; family++) {
      for (const value of indicesOf(down.grouping, family)) {
        const row = down.shown.indexOf(value);
        if (row < 0) continue;
        for (const other of indicesOf(across.grouping, family)) {
          const column = across.shown.indexOf(other);
          if (column >= 0) counts[row][column]++;
        }
      }
    }
  });
  return cross(range(down.shown.length), range(across.shown.length), (row, column) => {
    const [one, other, value] = [down.shown[row], across.shown[column], counts[row][column]];
    const expected = (down.totals[one] * across.totals[other]) / size;
    const href = markQuery(mark(down.grouping.terms[one], across.grouping.terms[other]), value) ?? undefined;
    const strength = strengthOf(deviation(value, expected));
    return {
      row,
      column,
      value,
      expected: Number(expected.toFixed(1)),
      strength: Number(strength.toFixed(3)),
      href,
    };
  });
}

function extremes(cells: Cell[]): (Cell | undefined)[] {
  const marked = cells.filter(({ strength }) => Math.abs(strength) >= strengthOf(MARKED));
  const strength = (cell: Cell): number => cell.strength;
  return [
    least(
      marked.filter((cell) => cell.strength < 0),
      strength,
    ),
    greatest(
      marked.filter((cell) => cell.strength > 0),
      strength,
    ),
  ];
}

const labelsOf = ({ grouping, shown }: Axis): string[] => shown.map((value) => grouping.names[value]);
const amount = ({ value }: Cell): string => (value === 0 ? "no family" : countedFamilies(value));
const predicted = ({ expected }: Cell): string =>
  expected < 0.5 ? "less than 1" : formatCount(Math.round(expected));

function* axisOf(grouping: Grouping, limit: number, counts: (family: number) => boolean): Steps<Axis> {
  const sums = yield* totals(grouping, counts);
  return { grouping, totals: sums, shown: highest(sums, limit, grouping.names) };
}

export function* ownerGaps(landscape: Landscape, subjects?: Subjects): Steps<Answer> {
  const missing = lackingOwners(landscape);
  if (missing || !subjects) return { missing: missing ?? NO_SUBJECTS };
  const counts = (family: number): boolean =>
    rowLength(subjects, family) > 0 && rowLength(landscape.owners, family) > 0;
  const [down, across] = [
    yield* axisOf(subjects, MOST_SUBJECTS, counts),
    yield* axisOf(landscape.owners, MOST_OWNERS, counts),
  ];
  if (down.shown.length < 2 || across.shown.length < 2)
    return { missing: "It needs at least two owners and two subjects." };
  const cells = yield* expectedCells(down, across, countWhere(landscape.size, counts), (subject, owner) => ({
    subject,
    owner,
  }));
  const [rows, columns] = [labelsOf(down), labelsOf(across)];
  const [gap, focus] = extremes(cells);
  const told = (cell: Cell): string =>
    `${columns[cell.column]} has ${amount(cell)} in ${quoted(rows[cell.row])}, where its size predicts ${predicted(cell)}`;
  return {
    title: "Where are the gaps? By owner",
    sentences: sentences(
      gap
        ? `The widest gap: ${told(gap)}.`
        : "No leading owner has markedly fewer families in a subject than its size predicts.",
      focus && `The strongest focus: ${told(focus)}.`,
    ),
    charts: [
      {
        kind: "heat",
        title: "Subjects by owner, against what their totals predict",
        rows: { title: "Subject", labels: rows },
        columns: { title: "Owner", labels: columns },
        value: "Families",
        cells,
      },
    ],
    note: noteOf(HOW_TO_READ, subjectsNote(subjects)),
  };
}

/** The two fullest branches of a tree of categories, such as techniques and uses. None unless there are two. */
function* largestBranches(subjects: Subjects): Steps<string[]> {
  const sums = yield* totals(subjects);
  const filled = range(sums.length).filter((subject) => sums[subject] > 0);
  const sized = groups(filled, (subject) => subjects.branches?.[subject]).flatMap(([name, own]) =>
    name !== undefined && own.length > 1 ? { name, size: sum(own, (subject) => sums[subject]) } : [],
  );
  return sized.length < 2
    ? []
    : sort(sized, ({ size }) => -size)
        .slice(0, 2)
        .map(({ name }) => name);
}

export function* subjectGaps({ size }: Landscape, subjects?: Subjects): Steps<Answer> {
  if (!subjects) return { missing: NO_SUBJECTS };
  if (subjects.kind === "clusters") return { missing: NO_OVERLAP };
  const branches = yield* largestBranches(subjects);
  const isIn = (branch: string | undefined, subject: number): boolean =>
    branch === undefined || subjects.branches?.[subject] === branch;
  const has = (family: number, branch?: string): boolean =>
    indicesOf(subjects, family).some((subject) => isIn(branch, subject));
  const [side, top] = [branches.at(0), branches.at(1)];
  const counts = (family: number): boolean => has(family, side) && has(family, top);
  const sums = yield* totals(subjects, counts);
  const [down, across] = [side, top].map((branch, which): Axis => {
    const shown = highest(
      sums.map((held, subject) => (isIn(branch, subject) ? held : 0)),
      MOST_SUBJECTS,
      subjects.names,
    );
    return {
      grouping: subjects,
      totals: sums,
      shown: branch ? shown : which === 0 ? shown.slice(1) : shown.slice(0, -1),
    };
  });
  const all = yield* expectedCells(down, across, countWhere(size, counts), (subject, also) => ({
    subject,
    also,
  }));
  const cells = all.filter(({ row, column }) => side !== undefined || column <= row);
  if (cells.every(({ value }) => value === 0)) return { missing: NO_OVERLAP };
  const [rows, columns] = [labelsOf(down), labelsOf(across)];
  const [gap, pair] = extremes(cells);
  const told = (cell: Cell): string =>
    `${quoted(columns[cell.column])} and ${quoted(rows[cell.row])} share ${amount(cell)}, where their sizes predict ${predicted(cell)}`;
  return {
    title: "Where are the gaps? Between subjects",
    sentences: sentences(
      gap
        ? `The widest gap: ${told(gap)}.`
        : "No two subjects meet markedly less often than their sizes predict.",
      pair && `The closest pair: ${told(pair)}.`,
    ),
    charts: [
      {
        kind: "heat",
        title: "Families in both subjects, against what their totals predict",
        rows: { title: side ?? "Subject", labels: rows },
        columns: { title: top ?? "Other subject", labels: columns },
        value: "Families",
        cells,
      },
    ],
    note: noteOf(HOW_TO_READ, subjectsNote(subjects)),
  };
}
