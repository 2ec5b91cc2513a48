import { group, least, sort } from "d3-array";
import { AppError } from "@/lib/base/app-error";
import { counted, countedFamilies, formatCount } from "@/lib/base/format";
import { pushTo } from "@/lib/base/push-to";
import { loadPatents } from "@/lib/db/patents";
import { familyMembers } from "@/lib/db/visible-patents";
import { writtenNumber } from "@/lib/patent/number";
import type { StoredPatent } from "@/lib/patent/record";
import { searchEngine } from "@/lib/search/search-engine";
import { findPatents } from "@/lib/server/patents/find-patents";
import { publicationsOf } from "@/lib/server/projects/publications";
import { selectPatents } from "@/lib/server/search/select-patents";
import { MOST_NAMED, someOf } from "@/lib/watches/hit-reason";
import { type Followed, MOST_FOLLOWED } from "@/lib/watches/target";
import { arrivedSince, type Findings, NO_MATCHES, type WatchRun } from "./findings";

interface FollowedFamilies {
  label: string;
  /** Each with all its publications, under the number by which it was named. */
  families: { number: string; members: StoredPatent[] }[];
  /** Numbers that no collection holds yet. */
  unheld: string[];
}

async function namedPatents(
  { actor }: WatchRun,
  followed: Followed,
): Promise<{ label: string; ids: number[]; unheld: string[] }> {
  if ("numbers" in followed) {
    const { numbers } = followed;
    const found = await findPatents(actor, numbers);
    return {
      label: numbers.length > MOST_NAMED ? counted(numbers.length, "patent") : numbers.join(", "),
      ids: [...found.values()],
      unheld: numbers.flatMap((number) => (found.has(number) ? [] : (writtenNumber(number) ?? []))),
    };
  }
  const spec = { ...followed.spec, families: true };
  const { label, ids, total } = await selectPatents(actor, spec, { limit: MOST_FOLLOWED });
  if (total > MOST_FOLLOWED) {
    throw new AppError(
      "invalid",
      `A watch can follow at most ${formatCount(MOST_FOLLOWED)} families, and this set has ${formatCount(total)}.`,
    );
  }
  return { label: `the ${countedFamilies(total)} of “${label}”`, ids, unheld: [] };
}

async function followedFamilies(run: WatchRun, followed: Followed): Promise<FollowedFamilies> {
  const { label, ids, unheld } = await namedPatents(run, followed);
  const named = group(await publicationsOf(run.scope, ids), ({ family }) => family ?? -1);
  const relatives = await familyMembers(run.scope, named.keys());
  const patents = await loadPatents(
    run.scope,
    relatives.map(({ id }) => id),
  );
  const families = [...group(patents, ({ family }) => family)].map(([family, members]) => ({
    number: least(named.get(family) ?? members, ({ number }) => number)?.number ?? "",
    members,
  }));
  return { label, families, unheld };
}

/** What cites any publication of the families, held or only listed. A family's citations of itself are left out. */
export async function findCitations(run: WatchRun, followed: Followed): Promise<Findings> {
  const { label, families, unheld } = await followedFamilies(run, followed);
  const cited = [...families, ...unheld.map((number) => ({ number, members: [] as StoredPatent[] }))];
  const numbers = cited.map(({ number, members }) => [
    ...new Set([
      number,
      ...members.flatMap((one) => [one.number, ...one.otherNumbers, ...one.familyMembers]),
    ]),
  ]);
  const citing = await searchEngine().ask("citing", { scope: run.scope, numbers });
  const cites = new Map<number, string[]>();
  for (const [place, { number, members }] of cited.entries()) {
    const own = new Set(members.map(({ id }) => id));
    for (const id of citing[place]) if (!own.has(id)) pushTo(cites, id, number);
  }
  const ranked = sort(cites, ([, some]) => -some.length);
  const [silent] = await arrivedSince(run.scope, run.watch.since, [{ type: "lacks", fields: ["cites"] }]);
  return {
    subject: `citations of ${label}`,
    matches: { ids: Int32Array.from(ranked, ([id]) => id), scores: ranked.map(([, some]) => some.length) },
    lacking: { ids: silent, fields: "citations" },
    why: (id) => ({ cites: someOf(cites.get(id) ?? []) }),
  };
}

export async function findFamilies(run: WatchRun, followed: Followed): Promise<Findings> {
  const { label, families, unheld } = await followedFamilies(run, followed);
  const silent = families.filter(({ members }) => members.every(({ legalStatus }) => !legalStatus));
  const members = families.flatMap((family) => family.members);
  const awaited = unheld.length > 0 ? ` (${formatCount(unheld.length)} not in your collections yet)` : "";
  return {
    subject: `new publications and changes of legal status, for ${label}${awaited}`,
    // A number that was named before it was held is news when it arrives. A set that grows is not.
    matches:
      "numbers" in followed
        ? { ids: Int32Array.from(members, ({ id }) => id), scores: members.map(() => 0) }
        : NO_MATCHES,
    lacking: { ids: Int32Array.from(silent, (family) => family.members[0].id), fields: "legal status" },
    members,
  };
}
