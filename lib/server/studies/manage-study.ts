import { group } from "d3-array";
import { AppError } from "@/lib/base/app-error";
import { chunks } from "@/lib/db/chunks";
import { write } from "@/lib/db/client";
import type { Study } from "@/lib/db/generated/client";
import { finalGrade } from "@/lib/evaluation/study-results";
import type { Actor } from "@/lib/server/access/actor";
import { withdrawHistory } from "@/lib/server/events/history-version";
import { getStudy } from "./get-study";
import { requireStudy } from "./study-access";

function requireUnfed({ fedAt }: Study): void {
  if (fedAt) throw new AppError("conflict", "These grades are training hybrid. Stop that first.");
}

/** The lead's ruling on an item, or with null a return to the judges' own grades. */
export function settleGrade(
  actor: Actor,
  studyId: string,
  itemId: string,
  settledGrade: number | null,
): Promise<void> {
  return write(async (tx) => {
    requireUnfed(await requireStudy(actor, studyId, tx));
    const { count } = await tx.studyItem.updateMany({
      where: { id: itemId, need: { studyId } },
      data: { settledGrade },
    });
    if (count === 0) throw new AppError("not-found", "There is no such item in this study.");
  });
}

export function setStudyClosed(actor: Actor, id: string, closed: boolean): Promise<void> {
  return write(async (tx) => {
    const study = await requireStudy(actor, id, tx);
    requireUnfed(study);
    await tx.study.update({
      where: { id },
      data: { closedAt: closed ? (study.closedAt ?? new Date()) : null },
    });
  });
}

/** Lets a closed study's final grades train `hybrid`, or takes them out of it again. */
export function setStudyFed(actor: Actor, id: string, fed: boolean): Promise<void> {
  return write(async (tx) => {
    const { teamId, closedAt } = await requireStudy(actor, id, tx);
    if (!closedAt)
      throw new AppError("conflict", "Close the study first. Until then its grades train nothing.");
    const items = (await getStudy(actor, id)).needs.flatMap((need) => need.items);
    for (const [fedGrade, alike] of group(items, (item) => (fed ? (finalGrade(item) ?? null) : null))) {
      for (const ids of chunks(alike.map((item) => item.id)))
        await tx.studyItem.updateMany({ where: { id: { in: ids } }, data: { fedGrade } });
    }
    await tx.study.update({ where: { id }, data: { fedAt: fed ? new Date() : null } });
    await withdrawHistory(tx, teamId);
  });
}

export function deleteStudy(actor: Actor, id: string): Promise<void> {
  return write(async (tx) => {
    const { teamId, fedAt } = await requireStudy(actor, id, tx);
    const seats = await tx.studyJudge.findMany({ where: { studyId: id } });
    await tx.invitation.deleteMany({
      where: { teamId, id: { in: seats.flatMap(({ invitationId }) => invitationId ?? []) } },
    });
    await tx.study.delete({ where: { id } });
    // The job that pooled it holds its design.
    await tx.job.deleteMany({ where: { id } });
    if (fedAt) await withdrawHistory(tx, teamId);
  });
}
