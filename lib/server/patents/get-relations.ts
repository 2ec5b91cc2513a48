import {
  type PatentDetails,
  patentReference,
  type PatentReference,
  type ReferencePage,
  REFERENCES_PAGE_SIZE,
} from "@/lib/analysis/patent-details";
import { onPage } from "@/lib/base/on-page";
import { holdingsOf } from "@/lib/db/holdings";
import { familyMembers } from "@/lib/db/visible-patents";
import { abridgeExtra } from "@/lib/patent/abridge";
import type { StoredPatent } from "@/lib/patent/record";
import type { Actor } from "@/lib/server/access/actor";
import { scopeOf, visibleCollections } from "@/lib/server/access/scope-of";
import { citingPatents, newestOf } from "@/lib/server/search/citing-patents";
import { findPatents, visiblePatents } from "./find-patents";
import { getValueSources } from "./get-value-sources";

const MOST_CITING = 100;

/** A publication, with its id where the actor has it. */
interface Listed {
  number: string;
  id?: number;
  probable?: boolean;
}

/** Each publication once, those that the actor has first. */
async function listed(actor: Actor, numbers: string[]): Promise<Listed[]> {
  if (numbers.length === 0) return [];
  const ids = await findPatents(actor, numbers);
  const held = new Map([...ids].map(([number, id]) => [id, { number, id }]));
  return [
    ...held.values(),
    ...[...new Set(numbers)].filter((number) => !ids.has(number)).map((number) => ({ number })),
  ];
}

/** Only the records of the one page are loaded. */
async function pageOf(actor: Actor, all: Listed[], asked: number): Promise<ReferencePage> {
  const page = Math.max(1, Math.min(asked, Math.ceil(all.length / REFERENCES_PAGE_SIZE)));
  const shown = onPage(all, page, REFERENCES_PAGE_SIZE);
  const patents = await visiblePatents(
    actor,
    shown.flatMap(({ id }) => id ?? []),
  );
  const references = shown.map(({ number, id, probable }): PatentReference => {
    const patent = patents.find((held) => held.id === id);
    return patent ? { ...patentReference(patent), probable } : { number, held: false };
  });
  return { references, page, total: all.length };
}

/** Each number once, with its title where the actor has the patent. */
export async function getReferences(actor: Actor, numbers: string[], page = 1): Promise<ReferencePage> {
  return pageOf(actor, await listed(actor, numbers), page);
}

/** The other publications that the actor has, by number, then those that only the source lists. */
export async function relativesOf(actor: Actor, patent: StoredPatent): Promise<Listed[]> {
  const rows = await familyMembers(await scopeOf(actor), [patent.family]);
  const own = rows.find(({ id }) => id === patent.id);
  const held = rows
    .filter((row) => row !== own)
    .map(({ id, number, firmFamily }) => ({ id, number, probable: firmFamily !== own?.firmFamily }))
    .sort((one, other) => (one.number < other.number ? -1 : 1));
  const [ids, numbers] = [new Set(rows.map(({ id }) => id)), new Set(rows.map(({ number }) => number))];
  const others = await listed(
    actor,
    patent.familyMembers.filter((number) => !numbers.has(number)),
  );
  return [...held, ...others.filter(({ id }) => id === undefined || !ids.has(id))];
}

/** A family that fits on one page is shown oldest first. */
export async function getFamily(actor: Actor, patent: StoredPatent, page = 1): Promise<ReferencePage> {
  const family = await pageOf(actor, await relativesOf(actor, patent), page);
  if (family.total <= REFERENCES_PAGE_SIZE)
    family.references.sort((one, other) => (one.date ?? "9").localeCompare(other.date ?? "9"));
  return family;
}

export async function getCitedBy(
  actor: Actor,
  patent: StoredPatent,
): Promise<Pick<PatentDetails, "citedBy" | "citedByTotal">> {
  const [ids] = await citingPatents(actor, [patent]);
  const citing = (await visiblePatents(actor, await newestOf(actor, ids, MOST_CITING))).map(patentReference);
  return {
    citedBy: citing,
    citedByTotal: ids.length,
  };
}

/** The actor's collections that hold the patent, and what each says of it. */
export async function getHoldings(
  actor: Actor,
  patent: StoredPatent,
): Promise<Pick<PatentDetails, "collections" | "correctedFields">> {
  const holdings = (await holdingsOf([patent.id], ["extra"])).get(patent.id) ?? [];
  const values = await getValueSources(actor, patent);
  const collections = (await visibleCollections(actor)).flatMap(({ id, name, teamId }) => {
    const holding = holdings.find(({ collectionId }) => collectionId === id);
    const fields = values
      .filter(({ givenBy, correction }) => !correction && givenBy.includes(id))
      .map(({ field }) => field);
    return holding
      ? { id, name, library: teamId === null, fields, extra: abridgeExtra(JSON.parse(holding.extra ?? "{}")) }
      : [];
  });
  return {
    collections,
    correctedFields: values.filter(({ correction }) => correction).map(({ field }) => field),
  };
}
