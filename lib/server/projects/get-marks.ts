import { group, rollups, sort } from "d3-array";
import { formatDay } from "@/lib/base/format";
import type { Verdict } from "@/lib/behavior/event";
import { inChunks } from "@/lib/db/chunks";
import { db } from "@/lib/db/client";
import type { Bookmark } from "@/lib/db/generated/client";
import type { Decision, Marks, MarksByPatent } from "@/lib/projects/marks";
import type { Actor } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { namesOf } from "@/lib/server/accounts/user-names";
import { filledCategories } from "@/lib/server/categories/category-families";
import { storedCategories } from "@/lib/server/categories/stored-categories";
import { readNumbers } from "@/lib/server/events/read-numbers";
import { workingProject } from "./project-access";
import { familiesOf, familyKey, markablePublications, type Publication } from "./publications";

/** A project's marks on patents that the person can see. */
export async function getMarks(
  actor: Actor,
  project: string | undefined,
  patentIds: number[],
): Promise<MarksByPatent> {
  const { id } = await workingProject(actor, project);
  return marksByGivenId(actor, id, await markablePublications(await scopeOf(actor), id, patentIds));
}

/** Under the ids that the page knows the patents by. The caller has authorised the project and the patents. */
export async function marksByGivenId(
  actor: Actor,
  projectId: string,
  patents: Map<number, Publication>,
): Promise<MarksByPatent> {
  const marks = await (await marksReader(actor, projectId))([...patents.values()]);
  return Object.fromEntries([...patents].map(([given, { id }]) => [given, marks[id]]));
}

/**
 * Reads a project's marks, for any number of batches of patents. A mark is stored on the publication that it was
 * made on, and counts for the whole family. The caller has authorised the project and the patents.
 */
export async function marksReader(
  actor: Actor,
  projectId: string,
): Promise<(patents: Publication[]) => Promise<MarksByPatent>> {
  const scope = await scopeOf(actor);
  const [read, tree] = [await readNumbers(actor), await storedCategories(projectId)];
  return async (patents) => {
    const families = await familiesOf(scope, patents);
    const numbers = new Map([...new Set(families.values())].flat().map(({ id, number }) => [id, number]));
    const among = <Row>(query: (where: object) => Promise<Row[]>): Promise<Row[]> =>
      inChunks([...numbers.keys()], (ids) => query({ projectId, patentId: { in: ids } }));
    const bookmarks = await among((where) => db().bookmark.findMany({ where }));
    const notes = await among((where) => db().note.findMany({ where }));
    const categories = await filledCategories(actor, projectId, tree, { only: [...numbers.keys()] });
    const nameOf = await namesOf([...bookmarks, ...notes]);
    const [bookmarksOn, notesOn] = [byFamily(bookmarks), byFamily(notes)];

    const marksFor = (id: number): Marks => {
      const members = families.get(id) ?? [];
      const standing = distinctDecisions(bookmarksOn(members), id);
      const own = standing.findLast(({ userId }) => userId === actor.userId);
      const decision = ({ userId, verdict, patentId }: Bookmark): Decision => ({
        name: nameOf(userId),
        verdict: (verdict as Verdict | null) ?? undefined,
        number: patentId === id ? undefined : numbers.get(patentId),
      });
      return {
        family: members[0].number,
        read: members.some(({ number }) => read.has(number)),
        mine: own && decision(own),
        others: standing.filter((row) => row !== own).map(decision),
        categories: categories.flatMap(({ name, within, own: placed }) => {
          const source = placed.get(familyKey(members[0]))?.source;
          return source ? { name, within, source } : [];
        }),
        notes: oldestFirst(notesOn(members)).map((note) => ({
          id: note.id,
          name: nameOf(note.userId),
          mine: note.userId === actor.userId,
          text: note.text,
          day: formatDay(note.createdAt),
        })),
      };
    };
    return Object.fromEntries(patents.map(({ id }) => [id, marksFor(id)]));
  };
}

function byFamily<Row extends { patentId: number }>(rows: Row[]): (members: Publication[]) => Row[] {
  const byPatent = group(rows, ({ patentId }) => patentId);
  return (members) => members.flatMap(({ id }) => byPatent.get(id) ?? []);
}

function oldestFirst<Row extends { createdAt: Date }>(rows: Row[]): Row[] {
  return sort(rows, ({ createdAt }) => createdAt);
}

/**
 * One bookmark for each person and verdict, the one on `shownId` if there is a choice. A person has two verdicts
 * only if they gave them before the publications were known as one family.
 */
function distinctDecisions(rows: Bookmark[], shownId: number): Bookmark[] {
  const judges = new Set(rows.filter(({ verdict }) => verdict).map(({ userId }) => userId));
  return rollups(
    oldestFirst(rows).filter(({ userId, verdict }) => verdict || !judges.has(userId)),
    (same) => same.find(({ patentId }) => patentId === shownId) ?? same[0],
    ({ userId, verdict }) => `${userId} ${verdict}`,
  ).map(([, row]) => row);
}
