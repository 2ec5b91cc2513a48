import { z } from "zod";
import type { Db } from "@/lib/db/client";
import { readNews } from "@/lib/db/queues";
import { hitBatches } from "./hit-batches";

export const newsSchema = z.object({
  watchId: z.string(),
  round: z.int32(),
  patentId: z.int32(),
  family: z.int32(),
});
export type News = z.output<typeof newsSchema>;

async function setKind(tx: Db, news: News[], kind: "watch" | "change"): Promise<void> {
  for (const where of hitBatches(news)) await tx.watchHit.updateMany({ where, data: { kind } });
}

/** A verdict that is given now, even the same again, answers the news of its family. Returns what it answered. */
export async function answerNews(
  tx: Db,
  projectId: string,
  families: Set<number | undefined>,
): Promise<News[]> {
  const news =
    families.size > 0 ? (await readNews(tx, projectId)).filter(({ family }) => families.has(family)) : [];
  await setKind(tx, news, "watch");
  return news;
}

export function reopenNews(tx: Db, news: News[]): Promise<void> {
  return setKind(tx, news, "change");
}
