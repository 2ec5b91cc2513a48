import { db, write } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { type Actor, type PersonActor, requirePerson } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { namesOf } from "@/lib/server/accounts/user-names";
import { recordEvent } from "@/lib/server/events/record-event";
import { visiblePatents } from "@/lib/server/patents/find-patents";
import { projectName, visibleProjectsWhere } from "@/lib/server/projects/project-access";
import { publicationsOf } from "@/lib/server/projects/publications";
import { AppError } from "@/lib/base/app-error";
import { formatDay } from "@/lib/base/format";
import { INBOX_LINES_A_PAGE, type Mention } from "@/lib/watches/views";

const SHOWN_LENGTH = 400;

/** A project may have been restricted since the note was written. */
function own(actor: PersonActor): Prisma.NoteMentionWhereInput {
  return { userId: actor.userId, note: { project: visibleProjectsWhere(actor) } };
}

export function countMentions(actor: Actor, done: boolean = false): Promise<number> {
  requirePerson(actor);
  return db().noteMention.count({ where: { ...own(actor), done } });
}

/** One page of the notes that name the person, the latest first. */
export async function listMentions(actor: Actor, { done = false, page = 1 } = {}): Promise<Mention[]> {
  requirePerson(actor);
  const rows = await db().noteMention.findMany({
    where: { ...own(actor), done },
    select: { note: { include: { project: true } } },
    orderBy: [{ note: { createdAt: "desc" } }, { noteId: "asc" }],
    skip: (page - 1) * INBOX_LINES_A_PAGE,
    take: INBOX_LINES_A_PAGE,
  });
  const notes = rows.map(({ note }) => note);
  const ids = notes.map(({ patentId }) => patentId);
  const [publications, patents] = [
    await publicationsOf(await scopeOf(actor), ids),
    await visiblePatents(actor, ids),
  ];
  const nameOf = await namesOf(notes);
  return notes.map(({ id, project, patentId, userId, createdAt, text }) => ({
    noteId: id,
    project: projectName(project),
    by: nameOf(userId),
    day: formatDay(createdAt),
    text: text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH).toWellFormed()}…` : text,
    number: publications.find((one) => one.id === patentId)?.number ?? "",
    title: patents.find((one) => one.id === patentId)?.title,
  }));
}

export async function settleMention(actor: Actor, noteId: string, done: boolean): Promise<void> {
  requirePerson(actor);
  const where = { ...own(actor), noteId };
  const mention = await db().noteMention.findFirst({ where, include: { note: true } });
  if (!mention) throw new AppError("not-found", "That note has been deleted.");
  await write((tx) => tx.noteMention.updateMany({ where, data: { done } }));
  await recordEvent(actor, { action: "mention.done", project: mention.note.projectId, detail: { done } });
}
