import { group, rollups, sort } from "d3-array";
import { AppError } from "@/lib/base/app-error";
import { counted, countedFamilies } from "@/lib/base/format";
import { VERDICTS } from "@/lib/behavior/event";
import type { PatentSource } from "@/lib/formats/source";
import { categoryNameSchema, MOST_CATEGORIES, nameKey } from "@/lib/projects/categories";
import {
  likelyVerdict,
  MOST_WORDINGS,
  type SheetChoices,
  type SheetReading,
} from "@/lib/projects/marks-sheet";
import { cellValues } from "@/lib/query/coded-fields";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { findPatents } from "@/lib/server/patents/find-patents";
import { requireProject } from "@/lib/server/projects/project-access";
import { heldPublications } from "@/lib/server/projects/publications";
import { applyInBulk, type BulkStep } from "./apply-in-bulk";
import { readMarksSheet } from "./read-marks-sheet";

const listed = (numbers: string[]): SheetReading["notFound"] => ({
  count: new Set(numbers).size,
  first: [...new Set(numbers)].slice(0, 200).map((number) => number.slice(0, 60) || "(empty)"),
});

function problemWith(as: SheetReading["as"], values: string[], steps: BulkStep[]): string | undefined {
  if (as === "category" && values.length > MOST_CATEGORIES) {
    return `This column has ${counted(values.length, "value")}, and a project at most ${MOST_CATEGORIES} categories.`;
  }
  const long = as === "category" && values.find((value) => !categoryNameSchema.safeParse(value).success);
  if (long) return `“${long.slice(0, 40)}…” is too long for a category, which can have 80 characters.`;
  if (steps.some(({ patentIds }) => patentIds.length > 0)) return undefined;
  return "No row gives a mark to a patent in your collections. Check the columns, or import the patents first.";
}

/** Reads a sheet's column as the person's verdicts or as categories. With `store`, it becomes one change in bulk. */
export async function importMarks(
  actor: Actor,
  project: string,
  source: PatentSource,
  choices: SheetChoices,
  store: boolean,
): Promise<SheetReading> {
  requirePerson(actor);
  await requireProject(actor, project);
  const { rows, ...layout } = await readMarksSheet(source, choices);
  const as =
    choices.as ??
    (rows.filter(({ cell }) => likelyVerdict(cell)).length * 2 > rows.length ? "verdict" : "category");
  const ids = await findPatents(actor, new Set(rows.map(({ number }) => number)));
  const held = await heldPublications(await scopeOf(actor), [...ids.values()]);
  const marks = rows.flatMap(({ number, cell }) =>
    (as === "verdict" ? [cell.slice(0, 100)] : cellValues(cell)).map((text) => ({
      number,
      text,
      key: nameKey(text),
      patent: held.get(ids.get(number) ?? 0),
    })),
  );
  const byKey = group(marks, ({ key }) => key);
  const all = sort(
    Array.from(byKey, ([key, same]) => ({ key, text: same[0].text, rows: same.length })),
    (wording) => -wording.rows,
  );
  const wordings = all.slice(0, MOST_WORDINGS);
  const given = new Map(Object.entries(choices.verdicts ?? {}));
  const verdicts = new Map(
    wordings.map(({ key }) => [key, given.get(key) ?? likelyVerdict(key) ?? ("" as const)]),
  );
  const read = as === "verdict" ? marks.filter(({ key }) => verdicts.get(key)) : marks;

  // A person has one verdict on a family, and nothing says which of two rows is right.
  const differing = rollups(
    as === "verdict" ? read.filter(({ patent }) => patent) : [],
    (same) => new Set(same.map(({ key }) => verdicts.get(key))).size > 1,
    ({ patent }) => patent?.family,
  );
  const conflicts = new Set(differing.flatMap(([family, differs]) => (differs ? [family] : [])));
  const idsOf = (some: typeof marks = []): number[] =>
    some.flatMap(({ patent }) => (patent && !conflicts.has(patent.family) ? patent.id : []));
  const steps: BulkStep[] =
    as === "verdict"
      ? VERDICTS.map((verdict) => ({
          change: { type: "verdict", verdict },
          patentIds: idsOf(read.filter(({ key }) => verdicts.get(key) === verdict)),
        }))
      : all.map(({ key, text }) => ({
          change: { type: "category", name: text, on: true },
          patentIds: idsOf(byKey.get(key)),
        }));

  const problem = problemWith(
    as,
    all.map(({ text }) => text),
    steps,
  );
  if (store && problem) throw new AppError("invalid", problem);
  const describe = (families: number): string =>
    `${as === "verdict" ? "Verdicts" : "Categories"} from ${source.name} on ${countedFamilies(families)}`;
  return {
    ...layout,
    ...{ as, wordings, problem },
    verdicts: Object.fromEntries(verdicts),
    distinct: all.length,
    found: rows.filter(({ number }) => ids.has(number)).length,
    notFound: listed(rows.map(({ number }) => number).filter((number) => !ids.has(number))),
    conflicting: listed(
      read.filter(({ patent }) => patent && conflicts.has(patent.family)).map(({ number }) => number),
    ),
    unread: marks.length - read.length,
    imported: store ? await applyInBulk(actor, { project }, steps, describe) : undefined,
  };
}
