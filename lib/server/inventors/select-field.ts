import { hash } from "node:crypto";
import { digest } from "@/lib/base/digest";
import { processCache } from "@/lib/config/process-cache";
import { currentRevision } from "@/lib/db/patents";
import type { SearchSpec } from "@/lib/query/search-spec";
import { meetingAll } from "@/lib/search/condition";
import type { RequestOf } from "@/lib/search/engine";
import { searchEngine } from "@/lib/search/search-engine";
import type { Actor } from "@/lib/server/access/actor";
import { resolveSearch } from "@/lib/server/search/resolve-search";
import { searchScope } from "@/lib/server/search/search-scope";

/** The publications that a search selects for one team, before any of them is read. */
export interface SelectedField {
  /** Equal only for the same team, publications, collections and corrections of names. */
  key: string;
  revision: number;
  label: string;
  ids: Int32Array;
  /** Where the other members of their families may be taken from. */
  collectionIds: number[];
}

interface Matched {
  ids: Int32Array;
  idsDigest: string;
}

const KEPT_SELECTIONS = 8;

/** What one person has read or decided is no part of a field, so that a link shows everyone the same. */
export async function selectField(actor: Actor, spec: SearchSpec): Promise<SelectedField> {
  const revision = await currentRevision();
  const { scope } = await searchScope(actor);
  const shared = { ...spec, families: false, hideRead: false, hideDecided: false };
  const { description, condition, filters } = await resolveSearch(actor, shared);
  const conditions = [meetingAll(...Object.values(filters))];
  const { ids, idsDigest } = await matched({ scope, among: condition, conditions });
  const chosen = spec.filters.collection ?? [];
  const collectionIds = scope.collections.filter((id) => chosen.length === 0 || chosen.includes(String(id)));
  const key = digest(actor.teamId, collectionIds, scope.people?.version, idsDigest);
  return { key, revision, label: description.label, ids, collectionIds };
}

/** Every tab, weight and reload of a dashboard asks for the same ids, of which there may be a million. */
async function matched(request: RequestOf<"match">): Promise<Matched> {
  const { scope, among, conditions } = request;
  const cache = processCache<Matched>("field selections", KEPT_SELECTIONS);
  const indexed = await searchEngine().revision();
  const asked = digest(indexed, scope.collections, scope.people?.version, among, conditions);
  const kept = cache.get(asked);
  if (kept) return kept;
  const [ids] = await searchEngine().ask("match", request);
  const found = { ids, idsDigest: hash("sha256", ids, "base64url") };
  cache.set(asked, found);
  return found;
}
