import { expect } from "@playwright/test";
import { OPEN_STATES } from "@/lib/base/job-status";
import { db, write } from "@/lib/db/client";
import { operator } from "@/lib/server/access/actor";
import { removeCollection } from "@/lib/server/collections/remove-collection";
import { startDemoRemoval } from "@/lib/server/demo/remove-demo";

async function jobsDone() {
  const open = () => db().job.count({ where: { state: { in: OPEN_STATES }, runAfter: { lte: new Date() } } });
  await expect.poll(open, { timeout: 100_000, intervals: [50] }).toBe(0);
}

/** The running worker removes the patents and the teams, so that the index and every cache learn of it. */
export async function emptyInstall() {
  await jobsDone();
  await write((tx) => tx.setting.deleteMany({ where: { name: { not: "auth-secret" } } }));
  await jobsDone();
  for (const { id } of await db().collection.findMany({ where: { teamId: null } })) {
    await removeCollection(operator(), id);
  }
  await write((tx) => tx.team.updateMany({ data: { fictional: true } }));
  await startDemoRemoval(operator());
  await jobsDone();
  expect([await db().team.count(), await db().collection.count()]).toEqual([0, 0]);
  await write(async (tx) => {
    await tx.classEntry.deleteMany();
    await tx.user.deleteMany();
    await tx.invitation.deleteMany();
    await tx.signInAttempt.deleteMany();
    await tx.job.deleteMany({ where: { finishedAt: { not: null } } });
  });
}
