import { AppError } from "@/lib/base/app-error";
import type { FillInReport } from "@/lib/base/fill-in-report";
import { formatCount } from "@/lib/base/format";
import type { JobStatus } from "@/lib/base/job-status";
import { db } from "@/lib/db/client";
import { readSetting } from "@/lib/db/settings";
import { enqueue, jobStatus } from "@/lib/jobs/queue";
import { isPseudoNumber, writtenNumber } from "@/lib/patent/number";
import { type Actor, requireMember } from "@/lib/server/access/actor";
import { destinationFor } from "@/lib/server/imports/destination";
import { requireRealTeam } from "@/lib/server/imports/start-import";
import { fillInJob, requireOps } from "./fill-in-job";
import { opsSetting } from "./source-settings";

/** About a tenth of the EPO's hourly quota. */
export const MAX_FILL_IN = 2000;
/** What a team asked about shows what it works on, so the answers go to a collection of its own. */
export const FILL_IN_COLLECTION = "Filled in from the EPO";

export async function canFillIn(): Promise<boolean> {
  return (await readSetting(opsSetting)).enabled;
}

/** Sends exactly these numbers to the EPO. The caller has shown them to the actor, who has agreed. */
export async function startFillIn(actor: Actor, spellings: string[], drawings = true): Promise<string> {
  requireMember(actor);
  await requireRealTeam(actor);
  await requireOps();
  if (spellings.length === 0 || spellings.length > MAX_FILL_IN) {
    throw new AppError("invalid", `Ask for 1 to ${formatCount(MAX_FILL_IN)} numbers at a time.`);
  }
  const numbers = spellings.map((spelling) => {
    const number = writtenNumber(spelling);
    if (!number || isPseudoNumber(number))
      throw new AppError("invalid", "Only publication numbers can be sent to the EPO.");
    return number;
  });
  const payload = {
    numbers: [...new Set(numbers)],
    drawings,
    destination: destinationFor(actor, FILL_IN_COLLECTION, false),
  };
  return enqueue(fillInJob, payload, { teamId: actor.teamId, userId: actor.userId });
}

export async function getFillIn(actor: Actor, id: string): Promise<JobStatus<FillInReport>> {
  requireMember(actor);
  const job = await db().job.findFirst({ where: { id, kind: fillInJob.kind, teamId: actor.teamId } });
  if (!job) throw new AppError("not-found", "Your team has no such request to the EPO.");
  return jobStatus(job);
}
