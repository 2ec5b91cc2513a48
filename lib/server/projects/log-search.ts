import { AppError } from "@/lib/base/app-error";
import { digest } from "@/lib/base/digest";
import { newSearchId } from "@/lib/base/search-id";
import { db, write } from "@/lib/db/client";
import type { LoggedSearch } from "@/lib/db/generated/client";
import type { LogLine } from "@/lib/projects/project-view";
import { describeLimits } from "@/lib/query/describe-limits";
import { keyWordsOf } from "@/lib/query/key-words";
import type { SearchResults } from "@/lib/query/search-results";
import { type SearchSpec, searchSpecSchema } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import type { Actor } from "@/lib/server/access/actor";
import { searchPatents } from "@/lib/server/search/search-patents";
import { workingProject } from "./project-access";

/** Runs a search for what its line of the log says, and for its first hits. */
export function searchForLog(actor: Actor, spec: SearchSpec, limit: number = 0): Promise<SearchResults> {
  return searchPatents(actor, spec, { limit, facets: Object.keys(spec.filters).length > 0 });
}

/** What one person hides, and their order, are no part of a search that others must be able to repeat. */
export function sharedSpec(spec: SearchSpec, project: string): SearchSpec {
  const shown = { hideRead: false, hideDecided: false, sort: "relevance", table: undefined } as const;
  return { ...spec, project, ...shown, since: undefined, search: undefined };
}

/** The id of a search's line. A deleted line is never written again, so its search then gets a new one. */
export async function liveLineId(actor: Actor, spec: SearchSpec): Promise<string | undefined> {
  return ((await logSearch(actor, spec)) ?? (await logSearch(actor, { ...spec, search: newSearchId() })))?.id;
}

/**
 * Gives a search the next number in its project's log, unless it has one. Returns the line's id and number, or
 * nothing if its line has been deleted. `found` spares a second run, for a caller who has just run it with
 * nothing hidden.
 */
export async function logSearch(
  actor: Actor,
  asked: SearchSpec,
  found?: SearchResults,
): Promise<Pick<LogLine, "id" | "ordinal"> | undefined> {
  const { id: projectId } = await workingProject(actor, asked.project);
  if (keyWordsOf(asked.ref)) {
    throw new AppError(
      "invalid",
      "This text was pasted while recording was paused, so it cannot be saved. Resume recording and paste it again.",
    );
  }
  const spec = sharedSpec(asked, projectId);
  const key = digest(asked.search, spec);
  const where = { projectId_key: { projectId, key } };
  const logged = (await followedLine(spec, asked.search)) ?? (await db().loggedSearch.findUnique({ where }));
  if (logged) return logged.deletedAt ? undefined : { id: logged.id, ordinal: logged.ordinal };

  const results = found ?? (await searchForLog(actor, spec));
  const line = {
    projectId,
    userId: actor.userId,
    key,
    spec: JSON.stringify(spec),
    label: spec.kind === "custom" && spec.text ? spec.text : results.label,
    reading: results.reading,
    limits: [results.subjectLimit, describeLimits(spec, results.facets)].filter(Boolean).join("; "),
    count: results.total,
  };
  return write(async (tx) => {
    const ordinal = (await tx.loggedSearch.count({ where: { projectId } })) + 1;
    const select = { id: true, ordinal: true };
    return tx.loggedSearch.upsert({ where, create: { ...line, ordinal }, update: {}, select });
  });
}

/** A line's link names the line as its search. Once the person changes that search, it is another. */
async function followedLine(spec: SearchSpec, search?: string): Promise<LoggedSearch | undefined> {
  const line =
    search && (await db().loggedSearch.findFirst({ where: { id: search, projectId: spec.project } }));
  if (!line) return undefined;
  const isSame = specHref("", searchSpecSchema.parse(JSON.parse(line.spec))) === specHref("", spec);
  return isSame || line.deletedAt ? line : undefined;
}
