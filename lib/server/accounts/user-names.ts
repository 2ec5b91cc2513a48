import { inChunks } from "@/lib/db/chunks";
import { db } from "@/lib/db/client";

type Authored = { userId: string | null }[];

/** The names of the people who made some rows, by id. */
export async function userNames(rows: Authored): Promise<Map<string | null, string>> {
  const users = await inChunks([...new Set(rows.flatMap(({ userId }) => userId ?? []))], (ids) =>
    db().user.findMany({ where: { id: { in: ids } }, select: { id: true, name: true } }),
  );
  return new Map(users.map(({ id, name }) => [id, name]));
}

export async function namesOf(rows: Authored): Promise<(userId: string) => string> {
  const names = await userNames(rows);
  return (userId) => names.get(userId) ?? "A former member";
}
