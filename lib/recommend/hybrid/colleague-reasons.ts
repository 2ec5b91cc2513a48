import { group } from "d3-array";
import type { SparseVector } from "@/lib/math/sparse-vector";
import { colleaguesToTell, mostToTell } from "../anonymity";
import { inventionTally } from "../catalogue/catalogue";
import { type Use, usesOf } from "../habits/uses";
import type { Need, TeamModel } from "../recommender";
import { numberWord } from "./number-word";
import { type FoundOccasion, occasionsUsing, similarSearches } from "./team-occasions";

const ALSO_USED: Record<Need["kind"], string> = {
  home: "worked with some of your patents",
  search: "worked with results of this search",
  patent: "worked with this patent too",
  seeds: "worked with the starting patents",
  project: "worked with this project’s patents",
};

/** It counts no further than `most`. */
function sentence(uses: Use[], most: number, ending = ""): string | undefined {
  if (uses.length === 0 || most === 0) return undefined;
  const having = (type: "B" | "V"): Use[] =>
    uses.filter(({ habits, entry }) => habits.interests[type][entry] > 0);
  const kinds = [
    ["Bookmarked", having("B")],
    ["Read", having("V")],
    ["Exported or analysed", uses],
  ] as const;
  const [verb, { length }] = kinds.find(([, some]) => some.length > 0) ?? kinds[2];
  const count = Math.min(length, most);
  const several = `${count === most ? "at least " : ""}${numberWord(count)} colleagues`;
  return `${verb} by ${count === 1 ? "a colleague" : several} ${ending}`.trim();
}

export function colleagueReasons(
  team: TeamModel,
  need: Need,
  seeds: SparseVector,
  inventions: readonly number[],
): (invention: number) => string | undefined {
  const { catalogue, members, graded, clustering } = team;
  const colleagues = new Set(members.filter(({ userId }) => userId !== need.userId));
  const marks = inventionTally(catalogue, "scratch").clear().addVector(seeds);
  for (const invention of inventions) marks.add(invention, -1);
  const starting = seeds.indices.filter((seed) => marks.sums[seed] > 0);
  const explained = inventions.filter((invention) => marks.sums[invention] < 0);
  const allUses = usesOf(catalogue, colleagues, explained);
  const most = colleaguesToTell(team, need);
  /** Speaks of those who used an invention on such an occasion. A shared project shows who had one there. */
  const among = (found: FoundOccasion[], ending: string) => {
    const such = found.filter(({ habits }) => colleagues.has(habits));
    const circle = group(such, ({ habits }) => habits);
    const isKnown = such.some(({ occasion }) => occasion.project);
    return (uses: Use[], invention: number): string | undefined =>
      sentence(
        uses.filter(({ habits }) =>
          circle.get(habits)?.some(({ occasion }) => occasion.inventions.includes(invention)),
        ),
        isKnown ? mostToTell(circle.size) : most,
        ending,
      );
  };
  const searchedAlike = among(
    need.kind === "search" ? similarSearches(team, need) : [],
    "who made a similar search",
  );
  const usedSeeds = among(occasionsUsing(team, need, starting), `who ${ALSO_USED[need.kind]}`);
  const cluster = clustering.count > 1 ? clustering.clusterOf.get(need.userId ?? "") : undefined;
  const inCluster = ({ habits }: Use): boolean => (clustering.clusterOf.get(habits.userId) ?? -1) === cluster;
  return (invention) => {
    const uses = allUses.get(invention) ?? [];
    const reason =
      searchedAlike(uses, invention) ??
      usedSeeds(uses, invention) ??
      sentence(uses.filter(inCluster), most, "in your group") ??
      sentence(uses, most);
    if (reason) return reason;
    if (uses.some(({ habits, entry }) => habits.interests.shared[entry]))
      return "Bookmarked in one of your team’s projects";
    const isJudged = graded.some(({ interests }) => interests.inventions.includes(invention));
    return isJudged ? "Graded of use in one of your team’s studies" : undefined;
  };
}
