import { z } from "zod";
import { write } from "@/lib/db/client";
import type { SearchSpec } from "@/lib/query/search-spec";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { recordEvent } from "@/lib/server/events/record-event";
import { namingLines } from "./given-name";
import { liveLineId } from "./log-search";

export const setNameSchema = z.string().trim().max(80, "A name can have at most 80 characters.");

/** Names a set for everyone in its project, on its line of the log. An empty name takes the name away. */
export async function nameSet(actor: Actor, spec: SearchSpec, name: string): Promise<void> {
  requirePerson(actor);
  const id = await liveLineId(actor, spec);
  const earlier = (await namingLines(actor, spec)).map((line) => line.id);
  await write(async (tx) => {
    await tx.loggedSearch.updateMany({ where: { id: { in: earlier } }, data: { name: null } });
    if (id && name) await tx.loggedSearch.updateMany({ where: { id, deletedAt: null }, data: { name } });
  });
  await recordEvent(actor, { action: "search.name", project: spec.project });
}
