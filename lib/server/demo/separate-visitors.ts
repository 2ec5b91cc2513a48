import { intersection } from "d3-array";
import { type Db, write } from "@/lib/db/client";
import { writeSetting } from "@/lib/db/settings";
import { listDemos, OWNER, simulatedWhere, visitorsOf } from "./find-demo";

/** Takes every real person out of a demo, and every way back in. What they did there stays. */
export async function dismissVisitors(tx: Db, teamId: string): Promise<void> {
  await tx.membership.deleteMany({ where: { teamId, user: { NOT: simulatedWhere(teamId) } } });
  await tx.invitation.deleteMany({ where: { teamId } });
}

/** Whoever is no longer a member of a team must not go on meeting it in its demo. */
export async function leaveTeamsDemo(tx: Db, teamId: string, userId: string): Promise<void> {
  const demoIds = (await listDemos()).filter(({ owner }) => owner === teamId).map(({ id }) => id);
  await tx.membership.deleteMany({ where: { userId, teamId: { in: demoIds } } });
}

/** The demo of release 0.1.0 was open to all teams. If several have entered it, it is closed to them all. */
export async function separateVisitors(): Promise<void> {
  for (const { id, owner } of await listDemos()) {
    if (owner !== undefined) continue;
    await write(async (tx) => {
      const homes = (await visitorsOf(id)).map(({ userId, teamIds }) =>
        teamIds.length > 0 ? teamIds : [userId],
      );
      const isShared = homes.length > 0 && intersection(homes[0], ...homes).size === 0;
      if (isShared) await dismissVisitors(tx, id);
      // As its own owner, it is given to no team.
      await writeSetting(OWNER, isShared ? id : null, id);
    });
  }
}
