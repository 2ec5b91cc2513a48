import { AppError, explained } from "@/lib/base/app-error";
import type { Progress } from "@/lib/base/job-status";
import { pause } from "@/lib/base/pause";
import { write } from "@/lib/db/client";
import type { Job, Prisma } from "@/lib/db/generated/client";
import type { JobDefinition } from "./definition";
import { leaseEnd, RENEW_MS } from "./owner";
import { jobPayload } from "./queue";

const PROGRESS_EVERY_MS = 250;

/** Extends a claimed job's lease, and stores `data` with it. False if it was cancelled or passed to another worker. */
export async function renewJob(job: Job, data: Prisma.JobUpdateManyMutationInput = {}): Promise<boolean> {
  const { count } = await write((tx) =>
    tx.job.updateMany({
      where: { id: job.id, state: "running", leaseOwner: job.leaseOwner },
      data: { leaseUntil: leaseEnd(), ...data },
    }),
  );
  return count > 0;
}

/** Runs a claimed job and stores how it ended, unless it was cancelled or passed to another worker. */
export async function executeJob<Payload, Outcome>(
  definition: JobDefinition<Payload, Outcome>,
  job: Job,
  onProgress?: (progress: Progress) => void,
): Promise<Outcome> {
  const controller = new AbortController();
  const update = async (data: Prisma.JobUpdateManyMutationInput): Promise<void> => {
    if (!(await renewJob(job, data))) controller.abort(new AppError("conflict", "The job was cancelled."));
  };
  let reportedAt = 0;
  const progress = async (current: Progress): Promise<void> => {
    if (Date.now() - reportedAt >= PROGRESS_EVERY_MS) {
      reportedAt = Date.now();
      onProgress?.(current);
      await update({ progress: JSON.stringify(current) });
      await pause();
    }
    controller.signal.throwIfAborted();
  };
  const renewal = setInterval(() => void update({}).catch(console.error), RENEW_MS);
  try {
    const { id, teamId, userId } = job;
    const context = { id, teamId, userId, signal: controller.signal, progress };
    const outcome = await definition.run(jobPayload(definition, job), context);
    await update({ state: "done", result: JSON.stringify(outcome ?? null), finishedAt: new Date() });
    return outcome;
  } catch (error) {
    const message = explained(error)?.message ?? "The job failed. The server's log has the cause.";
    await update({ state: "failed", error: message, finishedAt: new Date() });
    throw error;
  } finally {
    clearInterval(renewal);
  }
}
