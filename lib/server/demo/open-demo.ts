import { write } from "@/lib/db/client";
import { writeSetting } from "@/lib/db/settings";
import { enqueue } from "@/lib/jobs/queue";
import { type Actor, requireReader, requireUser } from "@/lib/server/access/actor";
import { addMember } from "@/lib/server/teams/add-member";
import { createDemoJob } from "./create-demo";
import { takeDemoSeat } from "./demo-study";
import { demoOwner, listDemos, OWNER, ownDemos, type StoredDemo, visitorsOf } from "./find-demo";

/** A demo that the command line made goes to the first team that asks, unless outsiders were invited into it. */
async function adoptDemo(actor: Actor): Promise<StoredDemo | undefined> {
  for (const demo of await listDemos()) {
    if (!demo.isFinished || demo.owner !== null) continue;
    const isAmongColleagues = (await visitorsOf(demo.id)).every(
      ({ userId, teamIds }) => userId === actor.userId || teamIds.some((id) => id === actor.teamId),
    );
    if (!isAmongColleagues) continue;
    await writeSetting(OWNER, demoOwner(actor), demo.id);
    return demo;
  }
  return undefined;
}

/**
 * Lets a person into their team's demo as a lead, and as a judge of its study. If there is none yet, the
 * worker makes it, and they ask again when that job is done.
 */
export async function openDemo(actor: Actor): Promise<{ teamId: string } | { jobId: string }> {
  requireUser(actor);
  requireReader(actor);
  const { userId, teamId } = actor;
  return write(async (tx) => {
    const demo = (await ownDemos(actor)).find(({ isFinished }) => isFinished) ?? (await adoptDemo(actor));
    if (!demo) {
      return {
        jobId: await enqueue(createDemoJob, actor, { teamId, userId, key: `demo:${demoOwner(actor)}` }),
      };
    }
    if (!(await tx.membership.findFirst({ where: { teamId: demo.id, userId } }))) {
      await addMember(tx, demo.id, userId, "lead");
      await takeDemoSeat(tx, demo.id, userId);
    }
    return { teamId: demo.id };
  });
}
