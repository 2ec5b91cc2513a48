import { flatGroup } from "d3-array";
import { chunks } from "@/lib/db/chunks";
import type { Prisma, WatchHit } from "@/lib/db/generated/client";

type HitKey = Pick<WatchHit, "watchId" | "round" | "patentId">;

/** Selects some hits, as many at a time as a query can name. */
export function* hitBatches(hits: HitKey[]): Iterable<Prisma.WatchHitWhereInput> {
  for (const [watchId, round, some] of flatGroup(
    hits,
    (hit) => hit.watchId,
    (hit) => hit.round,
  ))
    for (const ids of chunks(some.map(({ patentId }) => patentId)))
      yield { watchId, round, patentId: { in: ids } };
}
