import { pause } from "@/lib/base/pause";
import type { PublicRecord } from "@/lib/patent/merge-records";
import { correctedPerson } from "@/lib/patent/people/corrections";
import type { StoredPatent } from "@/lib/patent/record";
import { selectRows } from "./bulk";
import { type Db, db, queryDirectly } from "./client";
import { advanceCounter, readCounter } from "./counters";
import { type Patent, Prisma } from "./generated/client";
import { holdingsOf } from "./holdings";
import { longTextSizes } from "./long-patents";
import { PATENT_COLUMNS, type PatentRow, storedPatent, unpackStandIns } from "./patent-row";
import { isVisible, NOBODY, type Scope } from "./scope";

const COUNTER = "patents";
/** Few enough to be dropped before the next collection of garbage. Batches of 2,000 took half as long again. */
const BATCH = 250;
/** Of claims and descriptions, which may be a thousand times as long as the rest. */
const BATCH_BYTES = 500_000;

export interface LoadOptions {
  /** Also loads the claims and the description. */
  longText?: boolean;
}

export interface PatentChange {
  id: number;
  revision: number;
  /** The revision at which the record last changed. Since then only its family, people or collections have. */
  textRevision: number;
  /** With its long texts, unless the reader has them. Absent once it is removed. */
  patent?: StoredPatent;
  /** A team's id, or `LIBRARY`. */
  owner: string;
  /** The teams that have a record of their own in its place. */
  hiddenFrom: string[];
  collections: { id: number; addedRevision: number }[];
}

export function currentRevision(client?: Db): Promise<number> {
  return readCounter(COUNTER, client);
}

/** The revisions that one transaction took. */
export interface RevisionSpan {
  after: number;
  upTo: number;
}

/** The first of `count` new revisions, one for each patent that the transaction changes. */
export async function takeRevisions(tx: Db, count: number): Promise<number> {
  return (await advanceCounter(tx, COUNTER, count)) - count + 1;
}

function patentsById(rows: PatentRow[]): Map<number, StoredPatent> {
  const patents = new Map<number, StoredPatent>();
  for (const row of rows) if (row.owner !== NOBODY) patents.set(row.id, storedPatent(row));
  return patents;
}

/** Those of the patents that are in scope, in the order of `ids`, with the team's merges and splits of people applied. */
export async function loadPatents(
  scope: Scope,
  ids: readonly number[],
  { longText }: LoadOptions = {},
): Promise<StoredPatent[]> {
  const rows = await selectRows(db(), "Patent", PATENT_COLUMNS, "id", ids);
  const patents = patentsById(rows.filter((row) => isVisible(scope, row)));
  if (scope.people.version) {
    for (const [id, { inventors }] of patents)
      for (const inventor of inventors)
        inventor.personId = correctedPerson(scope.people, id, inventor.personId);
  }
  if (longText) await addLongText(db(), patents);
  return ids.map((id) => patents.get(id)).filter((patent) => patent !== undefined);
}

/** `loadPatents` for any number of them, a batch at a time, with a turn for other requests in between. */
export async function* readPatents(
  scope: Scope,
  ids: readonly number[] | Int32Array,
  { longText }: LoadOptions = {},
): AsyncGenerator<StoredPatent[]> {
  for (let start = 0; start < ids.length; start += BATCH) {
    const batch = Array.from(ids.slice(start, start + BATCH));
    const sizes = longText ? await longTextSizes(batch) : new Map<number, number>();
    for (let first = 0, end = 0; first < batch.length; first = end) {
      for (let bytes = 0; end < batch.length && bytes < BATCH_BYTES; end++)
        bytes += sizes.get(batch[end]) ?? 0;
      yield loadPatents(scope, batch.slice(first, end), { longText: sizes.size > 0 });
      await pause();
    }
  }
}

/** In the order of their revisions. Each has its own, so the next page starts after the last. */
export async function patentsChangedSince(
  revision: number,
  limit: number,
  hasText: (id: number, textRevision: number) => boolean = () => false,
): Promise<PatentChange[]> {
  const rows = await queryDirectly<PatentRow & Pick<Patent, "revision" | "textRevision">>(
    db(),
    Prisma.sql`
    SELECT "id", "owner", "standIns", "number", "family", "firmFamily", "revision", "textRevision", "people", "fields"
    FROM "Patent" WHERE "revision" > ${revision} ORDER BY "revision" LIMIT ${limit}`,
  );
  const patents = patentsById(rows);
  const isKnown = new Set(rows.flatMap(({ id, textRevision }) => (hasText(id, textRevision) ? id : [])));
  await addLongText(db(), new Map([...patents].filter(([id]) => !isKnown.has(id))));
  const holdings = await holdingsOf(patents.keys(), ["addedRevision"]);
  return rows.map(({ id, owner, standIns, revision, textRevision }) => ({
    id,
    revision,
    textRevision,
    patent: patents.get(id),
    owner,
    hiddenFrom: Object.keys(unpackStandIns(standIns)),
    collections: (holdings.get(id) ?? []).map(({ collectionId, addedRevision }) => ({
      id: collectionId,
      addedRevision,
    })),
  }));
}

export async function addLongText(
  client: Db,
  records: Map<number, Pick<PublicRecord, "claims" | "description">>,
): Promise<void> {
  const columns = ["patentId", "claims", "description"] as const;
  for (const { patentId, claims, description } of await selectRows(
    client,
    "PatentLongText",
    columns,
    "patentId",
    records.keys(),
  )) {
    const record = records.get(patentId);
    if (record && claims) record.claims = claims;
    if (record && description) record.description = description;
  }
}
