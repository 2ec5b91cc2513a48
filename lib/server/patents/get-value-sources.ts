import { db } from "@/lib/db/client";
import { LIBRARY, ownerOf } from "@/lib/db/scope";
import { FIELD_NAMES } from "@/lib/patent/fields";
import type { StoredPatent } from "@/lib/patent/record";
import { type ValueSources, valueSources } from "@/lib/patent/statements/value-sources";
import type { Actor } from "@/lib/server/access/actor";
import { userNames } from "@/lib/server/accounts/user-names";
import { loadRecords } from "@/lib/server/records/load-records";
import { namedBy } from "@/lib/server/records/number-records";
import { unpackStatements } from "@/lib/server/records/record-row";

/** For a patent that the actor can see: where each of its values came from, and what other files say. */
export async function getValueSources(
  actor: Actor,
  { id, number }: Pick<StoredPatent, "id" | "number">,
): Promise<ValueSources[]> {
  const owner = ownerOf(actor.teamId);
  const records = (await loadRecords(db(), owner, [{ number }]))(number);
  const row = records.stored.find((stored) => stored.id === id);
  if (!row) return [];
  const layers = records.stored.filter(
    (stored) => stored === row || (stored.owner === LIBRARY && stored.id === row.standsFor),
  );
  const statements = layers.flatMap((layer) =>
    layer.holdings.flatMap((holding) => unpackStatements(holding, layer)),
  );

  const own = records.corrections.filter(
    (correction) => correction.teamId === owner && namedBy(correction.number, records.rowsOf(owner)) === row,
  );
  const corrections = await db().fieldCorrection.findMany({
    where: { id: { in: own.map((correction) => correction.id) } },
    omit: { value: true },
    orderBy: { id: "desc" },
  });
  const names = await userNames(corrections);
  return FIELD_NAMES.map((field) => {
    const latest = corrections.find((correction) => correction.field === field);
    const correction = latest && { id: latest.id, at: latest.createdAt, by: names.get(latest.userId) };
    return { ...valueSources(row.record, statements, field), correction };
  });
}
