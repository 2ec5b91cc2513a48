import { difference } from "d3-array";
import { withPauses } from "@/lib/base/steps";
import { db } from "@/lib/db/client";
import { deleteLargeModel } from "@/lib/db/large-models";
import { currentRevision, patentsHeldBy } from "@/lib/db/patents";
import type { JobContext } from "@/lib/jobs/definition";
import { withLease } from "@/lib/jobs/lease";
import { listedFamilies } from "@/lib/recommend/catalogue/affected-patents";
import { CatalogueBuilder } from "@/lib/recommend/catalogue/catalogue-builder";
import type { Amendment } from "@/lib/recommend/catalogue/listing";
import { amendmentLimit } from "./amendment-limit";
import type { CatalogueScope } from "./catalogue-scope";
import { type Changes, findChanges } from "./find-changes";
import { readEntries } from "./read-entries";
import { buildBase, latestBase, type StoredBase } from "./stored-base";
import { openedCatalogue, type TeamCatalogue } from "./team-catalogue";

interface Basis {
  base: StoredBase;
  changes?: Changes;
}

/** The scope's own base, built anew unless it differs little from the scope's patents of today. */
function ownBasis(scope: CatalogueScope, progress?: JobContext["progress"]): Promise<Basis> {
  return withLease(scope.name, async () => {
    const base = await latestBase(scope.name);
    const changes = base && (await findChanges(base, scope));
    return changes ? { base, changes } : { base: await buildBase(scope, progress) };
  });
}

const holdings = (collectionIds: Iterable<number>): Promise<number> =>
  db().collectionPatent.count({ where: { collectionId: { in: [...collectionIds] } } });

/** The library's base, for a team that has added little to a large library. */
async function libraryBasis(
  scope: CatalogueScope,
  progress?: JobContext["progress"],
): Promise<Basis | undefined> {
  const { library } = scope;
  if (!library) return undefined;
  const own = await holdings(difference(scope.collectionIds, library.collectionIds));
  if (own >= amendmentLimit(await holdings(library.collectionIds))) return undefined;
  const { base } = await ownBasis(library, progress);
  const changes = await findChanges(base, scope);
  if (!changes) return undefined;
  await withLease(scope.name, () => deleteLargeModel(scope.name));
  return { base, changes };
}

/** Reads the families that changed again, whole. */
async function amendmentOf({ base, changes }: Basis, scope: CatalogueScope): Promise<Amendment | undefined> {
  if (!changes?.ids.size) return undefined;
  const listed = listedFamilies(base.value, changes.families);
  const held = await patentsHeldBy(scope.collectionIds, [...changes.ids, ...listed.ids]);
  const builder = new CatalogueBuilder(base.value);
  for await (const entries of readEntries(Int32Array.from(held).sort(), scope.corrections)) {
    for (const entry of entries) builder.add(entry);
  }
  return withPauses(builder.finishAmendment(listed.inventions));
}

/** The catalogue of the scope's patents as they are now. */
export async function freshCatalogue(
  scope: CatalogueScope,
  progress?: JobContext["progress"],
): Promise<TeamCatalogue> {
  const state = { scope: scope.key, revision: await currentRevision() };
  const basis = (await libraryBasis(scope, progress)) ?? (await ownBasis(scope, progress));
  const amendment = await amendmentOf(basis, scope);
  const { version, builtFrom } = basis.base;
  const source = { ...state, name: scope.name, base: { name: builtFrom.name, version } };
  return { source, amendment, value: await openedCatalogue(scope.name, basis.base, amendment) };
}
