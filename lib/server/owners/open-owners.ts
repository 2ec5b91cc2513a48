import { z } from "zod";
import { explained } from "@/lib/base/app-error";
import { digest } from "@/lib/base/digest";
import { withPauses } from "@/lib/base/steps";
import { STORED_FORMATS } from "@/lib/base/stored-formats";
import { MINUTE_MS } from "@/lib/base/time";
import { processCache } from "@/lib/config/process-cache";
import { write } from "@/lib/db/client";
import { corpusProgress } from "@/lib/db/corpus-blocks";
import { loadModel, modelStamp, saveModel } from "@/lib/db/fitted-models";
import { ownerOf, type Scope, scopeKey } from "@/lib/db/scope";
import { defineJob } from "@/lib/jobs/definition";
import type { Owners } from "@/lib/owners/owners";
import { OWNER_COLUMNS, type Resolution, resolveOwners } from "@/lib/owners/resolve-owners";
import { teamScope } from "@/lib/server/access/scope-of";
import type { Corpus } from "@/lib/server/corpus/corpus";
import { openCorpus } from "@/lib/server/corpus/open-corpus";
import { updateCorpusForReading } from "@/lib/server/corpus/update-corpus";
import { importIsIndexing } from "@/lib/server/search/search-scope";
import { decisionsVersion, ownerDecisions } from "./team-decisions";

const TEAMS_KEPT = 16;
/** The owners of fewer patents are worked out as soon as they could be read. */
const FEWEST_TO_STORE = 2000;
/** With more owners than this, a list of results does not wait for them to follow an import. */
const MOST_TO_WAIT_FOR = 10_000;

/** What the owners were worked out from. */
interface Source {
  /** Changes with any team's import. It is quick to find, unlike the owners' version. */
  state: string;
  decisions: string;
  collections: number[];
}

type StoredSource = Source & { format: number; version: string };
type Known = Source & { owners: Owners };

/** What this process has of one team's owners. */
interface Opened {
  latest?: Known;
  next?: { state: string; owners: Promise<Owners> };
}

export const storedOwnersName = (teamId: string | null): string => `owners:${ownerOf(teamId)}`;

const versionOf = (corpus: Corpus, decisions: string): string =>
  digest(STORED_FORMATS.owners, corpus.version, decisions);

/** The owners with their names and evidence, for the pages on which a team checks them. */
export async function openResolution(scope: Scope): Promise<Resolution> {
  const corpus = await openCorpus(scope);
  const version = versionOf(corpus, await decisionsVersion(scope.teamId));
  const resolve = async (): Promise<Resolution> => {
    const [columns, decisions] = [await corpus.read(...OWNER_COLUMNS), await ownerDecisions(scope.teamId)];
    return withPauses(resolveOwners(columns, corpus.ids, decisions, version));
  };
  return corpus.derived("owners", resolve, { key: version, kept: 2 });
}

function openedFor({ teamId }: Scope): Opened {
  const cache = processCache<Opened>("owners", TEAMS_KEPT);
  const opened = cache.get(ownerOf(teamId)) ?? {};
  cache.set(ownerOf(teamId), opened);
  return opened;
}

async function loadStored(
  { teamId }: Pick<Scope, "teamId">,
  isWanted: (source: StoredSource) => boolean,
): Promise<Known | undefined> {
  const stamp = await modelStamp<StoredSource>(storedOwnersName(teamId));
  if (stamp?.builtFrom.format !== STORED_FORMATS.owners || !isWanted(stamp.builtFrom)) return undefined;
  const stored = await loadModel<Source, Owners>(storedOwnersName(teamId), stamp.version);
  return stored && { ...stored.builtFrom, owners: stored.value };
}

async function store({ teamId }: Scope, source: Source, owners: Owners): Promise<void> {
  const builtFrom: StoredSource = { ...source, format: STORED_FORMATS.owners, version: owners.version };
  try {
    await write((tx) => saveModel(tx, { name: storedOwnersName(teamId), teamId }, builtFrom, owners));
  } catch (error) {
    // A full disk must not stop a search.
    if (!explained(error)) throw error;
  }
}

async function currentOwners(scope: Scope, source: Source, latest?: Known): Promise<Owners> {
  if (latest?.state === source.state) return latest.owners;
  const known = (await loadStored(scope, ({ state }) => !latest || state === source.state)) ?? latest;
  if (known?.state === source.state) return known.owners;
  const corpus = await openCorpus(scope);
  const version = versionOf(corpus, source.decisions);
  const isCurrent = known?.owners.version === version;
  // A team with no patents or decisions of its own has the library's.
  const same = isCurrent ? known : await loadStored({ teamId: null }, (stored) => stored.version === version);
  const owners = same?.owners ?? (await openResolution(scope)).owners;
  if (corpus.ids.length >= FEWEST_TO_STORE) await store(scope, source, owners);
  return owners;
}

/** Each patent's owners, as the scope's team has them. */
export async function openOwners(scope: Scope): Promise<Owners> {
  await updateCorpusForReading();
  const [decisions, { links }] = [await decisionsVersion(scope.teamId), await corpusProgress()];
  const state = digest(STORED_FORMATS.corpus, links, scopeKey(scope), scope.people.version, decisions);
  const opened = openedFor(scope);
  if (opened.next?.state !== state) {
    const source = { state, decisions, collections: scope.collections };
    const next = (opened.next = { state, owners: currentOwners(scope, source, opened.latest) });
    next.owners.then(
      (owners) => opened.next === next && (opened.latest = { ...source, owners }),
      () => (next.state = ""),
    );
  }
  return opened.next.owners;
}

/**
 * The same for the counts beside a page of results, which must not wait. While an import runs, and in a large library
 * for a few seconds after it, they lack its patents. They never lag behind a decision or the removal of a collection.
 */
export async function ownersAtHand(scope: Scope): Promise<Owners> {
  const opened = openedFor(scope);
  const version = await decisionsVersion(scope.teamId);
  const isUsable = ({ decisions, collections }: Source): boolean =>
    decisions === version && collections.every((id) => scope.collections.includes(id));
  const latest = (opened.latest ??= await loadStored(scope, isUsable));
  if (!latest || !isUsable(latest)) return openOwners(scope);
  if (await importIsIndexing()) return latest.owners;
  if (latest.owners.keys.length <= MOST_TO_WAIT_FOR) return openOwners(scope);
  // A failure is met again, and reported, by whoever waits for them.
  openOwners(scope).catch(() => undefined);
  return latest.owners;
}

/** So that no team's first search of a large library waits for them. */
export const libraryOwnersJob = defineJob({
  kind: "owners",
  exclusive: true,
  everyMs: MINUTE_MS,
  payload: z.null(),
  async run(): Promise<void> {
    if (!(await importIsIndexing())) await openOwners(await teamScope(null));
  },
});
