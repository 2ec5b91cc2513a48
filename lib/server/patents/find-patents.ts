import { pause } from "@/lib/base/pause";
import { pushTo } from "@/lib/base/push-to";
import { selectRows } from "@/lib/db/bulk";
import { chunks } from "@/lib/db/chunks";
import { db } from "@/lib/db/client";
import { unpackFields } from "@/lib/db/patent-row";
import { type LoadOptions, loadPatents, patentsHeldBy } from "@/lib/db/patents";
import { numbersFit } from "@/lib/patent/match-number";
import { numberBase, writtenNumber } from "@/lib/patent/number";
import { correctedPerson, type Corrections } from "@/lib/patent/people/corrections";
import type { StoredPatent } from "@/lib/patent/record";
import type { Actor } from "@/lib/server/access/actor";
import { visibleCollectionIds } from "@/lib/server/access/visible-collections";
import { teamCorrections } from "@/lib/server/people/team-corrections";

const FOUND_AT_ONCE = 1000;

interface Candidate {
  id: number;
  number: string;
  base: string;
  isAlias?: boolean;
}

/**
 * The patent that each spelling names, among those that the actor can see. Where a number without a kind fits
 * several publications, it finds the one that was imported under it, else the earliest kind.
 */
export async function findPatents(actor: Actor, spellings: Iterable<string>): Promise<Map<string, number>> {
  const collectionIds = await visibleCollectionIds(actor);
  const found = new Map<string, number>();
  // A selection may list a million.
  for (const some of chunks([...spellings], FOUND_AT_ONCE)) {
    for (const [spelling, id] of await findAmong(collectionIds, some)) found.set(spelling, id);
    if (some.length === FOUND_AT_ONCE) await pause();
  }
  return found;
}

async function findAmong(collectionIds: number[], spellings: string[]): Promise<Map<string, number>> {
  const numbers = new Map<string, string>();
  for (const spelling of spellings) {
    const number = writtenNumber(spelling);
    if (number) numbers.set(spelling, number);
  }
  const candidates = await visibleCandidates(collectionIds, [...numbers.values()].map(numberBase));
  const found = new Map<string, number>();
  const ambiguous = new Map<string, Candidate[]>();
  for (const [spelling, number] of numbers) {
    const fitting =
      candidates.get(numberBase(number))?.filter((known) => numbersFit(known.number, number)) ?? [];
    const exact = fitting.find((known) => known.number === number);
    if (fitting.length > 0) found.set(spelling, (exact ?? fitting[0]).id);
    if (!exact && fitting.length > 1) ambiguous.set(spelling, fitting);
  }
  const ids = [...ambiguous.values()].flat().map(({ id }) => id);
  const rows = await selectRows(db(), "Patent", ["id", "number", "fields"], "id", ids);
  const knownAs = new Map(rows.map((row) => [row.id, row.fields ? unpackFields(row).notes.knownAs : []]));
  for (const [spelling, fitting] of ambiguous) {
    const joined = fitting.find(({ id }) => knownAs.get(id)?.includes(numbers.get(spelling) ?? ""));
    if (joined) found.set(spelling, joined.id);
  }
  return found;
}

/** By base number. A publication's own record comes before a record that merely lists it. */
async function visibleCandidates(
  collectionIds: number[],
  bases: string[],
): Promise<Map<string, Candidate[]>> {
  const aliases = await selectRows(db(), "PatentAlias", ["patentId", "number", "base"], "base", bases);
  const all: Candidate[] = [
    ...(await selectRows(db(), "Patent", ["id", "number", "base"], "base", bases)),
    ...aliases.map(({ patentId, number, base }) => ({ id: patentId, number, base, isAlias: true })),
  ];
  const visible = await patentsHeldBy(
    collectionIds,
    all.map(({ id }) => id),
  );
  const byBase = new Map<string, Candidate[]>();
  for (const candidate of all) if (visible.has(candidate.id)) pushTo(byBase, candidate.base, candidate);
  for (const sameBase of byBase.values()) {
    sameBase.sort(
      (one, other) =>
        Number(!!one.isAlias) - Number(!!other.isAlias) ||
        one.number.localeCompare(other.number) ||
        one.id - other.id,
    );
  }
  return byBase;
}

/** Those of the patents that the actor can see, in order, with the team's merges and splits of people applied. */
export async function visiblePatents(
  actor: Actor,
  ids: readonly number[],
  options?: LoadOptions,
): Promise<StoredPatent[]> {
  const visible = await patentsHeldBy(await visibleCollectionIds(actor), ids);
  const patents = await loadPatents(
    ids.filter((id) => visible.has(id)),
    options,
  );
  correctPeople(await teamCorrections(actor), patents);
  return patents;
}

/** Applies a team's merges and splits of people, in place. */
export function correctPeople(corrections: Corrections, patents: StoredPatent[]): void {
  if (!corrections.version) return;
  for (const { id, inventors } of new Set(patents)) {
    for (const inventor of inventors) inventor.personId = correctedPerson(corrections, id, inventor.personId);
  }
}

/** The patent that one spelling names, if the actor can see it. */
export async function findPatent(
  actor: Actor,
  spelling: string,
  options?: LoadOptions,
): Promise<StoredPatent | undefined> {
  const ids = [...(await findPatents(actor, [spelling])).values()];
  return (await visiblePatents(actor, ids, options)).at(0);
}
