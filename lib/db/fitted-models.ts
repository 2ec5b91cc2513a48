import { randomUUID } from "node:crypto";
import { deserialize, serialize } from "node:v8";
import { pause } from "@/lib/base/pause";
import { type Db, db, queryDirectly } from "./client";
import { Prisma } from "./generated/client";

export interface ModelStamp<Source> {
  version: string;
  builtFrom: Source;
}

export interface StoredModel<Source, Value> extends ModelStamp<Source> {
  value: Value;
}

export interface ModelTarget {
  name: string;
  teamId: string | null;
}

/** Reading or writing one takes a few milliseconds. */
const PART_BYTES = 2 * 2 ** 20;

export function* partsOf(bytes: Uint8Array): Generator<{ part: number; data: Uint8Array<ArrayBuffer> }> {
  for (let part = 0; part * PART_BYTES < bytes.length; part++) {
    yield {
      part,
      data: bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES) as Uint8Array<ArrayBuffer>,
    };
  }
}

/** Undefined where there is none. */
export async function loadPart(
  name: string,
  part: number,
): Promise<{ version: string; data: Uint8Array } | undefined> {
  await pause();
  const rows = await queryDirectly<{ version: string; data: Uint8Array }>(
    db(),
    Prisma.sql`SELECT "version", "data" FROM "FittedModel" WHERE "name" = ${name} AND "part" = ${part}`,
  );
  return rows.at(0);
}

/** Replaces the model of that name. The value may hold maps and typed arrays. */
export async function saveModel<Source, Value>(
  tx: Db,
  { name, teamId }: ModelTarget,
  builtFrom: Source,
  value: Value,
): Promise<StoredModel<Source, Value>> {
  const bytes = serialize(value);
  const row = { name, teamId, version: randomUUID(), builtFrom: JSON.stringify(builtFrom) };
  await tx.fittedModel.deleteMany({ where: { name } });
  for (const part of partsOf(bytes)) {
    await tx.fittedModel.create({ data: { ...row, ...part }, select: { part: true } });
  }
  return { version: row.version, builtFrom, value };
}

export async function modelStamp<Source>(name: string): Promise<ModelStamp<Source> | undefined> {
  const row = await db().fittedModel.findUnique({
    where: { name_part: { name, part: 0 } },
    select: { version: true, builtFrom: true },
  });
  return row ? { version: row.version, builtFrom: JSON.parse(row.builtFrom) } : undefined;
}

/** Undefined once that version has been replaced or deleted. */
export async function loadModel<Source, Value>(
  name: string,
  version: string,
): Promise<StoredModel<Source, Value> | undefined> {
  const rows = await db().fittedModel.findMany({
    where: { name, version },
    orderBy: { part: "asc" },
    select: { part: true, builtFrom: true },
  });
  if (rows.length === 0) return undefined;
  const parts: Uint8Array[] = [];
  for (const { part } of rows) {
    const stored = await loadPart(name, part);
    if (stored?.version !== version) return undefined;
    parts.push(stored.data);
  }
  return { version, builtFrom: JSON.parse(rows[0].builtFrom), value: deserialize(Buffer.concat(parts)) };
}
