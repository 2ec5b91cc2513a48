import { group, max, mean } from "d3-array";
import { reweighted, type SparseVector, strongest } from "@/lib/math/sparse-vector";
import { inventionCount, inventionTally } from "../catalogue/catalogue";
import type { Habits } from "../habits/habits";
import type { Occasion } from "../habits/occasions";
import { memoized } from "../memoized";
import { hasSubject } from "../needs";
import type { Need, TeamModel } from "../recommender";
import { similarities } from "./content-evidence";
import { type FoundOccasion, occasionsUsing, similarSearches } from "./team-occasions";

/** As shares of the best candidate's likeness: where a text begins to be on the subject, and where it fully is. */
const ALIKE = { from: 0.5, to: 0.8 };
const CLOSEST = 20;
/** Use by colleagues weighs heavily in a blend, so a doubtful share of it is cut by this power. */
const SHARPNESS = 3;

/** A sitting that kept more than this without a search is a library that was brought in, and has no one subject. */
const LIBRARY_SIZE = 20;

/** 1 for each invention in someone's library. */
const inLibraries = memoized((team: TeamModel): Uint8Array => {
  const marks = new Uint8Array(inventionCount(team.catalogue));
  for (const { conditions, project, inventions } of team.members.flatMap(({ occasions }) => occasions)) {
    if (conditions.length > 0 || project || inventions.length <= LIBRARY_SIZE) continue;
    for (const invention of inventions) marks[invention] = 1;
  }
  return marks;
});

/** A person's occasions in each shared project. */
const projectsOf = memoized(({ occasions }: Habits) => group(occasions, ({ project }) => project));

/**
 * For each invention, how far the occasions on which colleagues used it were for the need's subject. One patent in
 * common may be chance, so an occasion counts in full once half of it, or half of the seeds, is shared. The rest
 * of a project counts by how much of the colleague's work there was on the subject.
 */
function usesOnSubject(team: TeamModel, need: Need, seeds: SparseVector): Float32Array {
  const seeded = seeds.indices.filter((_, entry) => seeds.values[entry] > 0);
  const shares = new Map<Occasion, number>();
  const projects = new Set<Occasion[]>();
  const rate = ({ habits, occasion }: FoundOccasion, share: number): void => {
    shares.set(occasion, Math.min(1, share));
    if (occasion.project) projects.add(projectsOf(habits).get(occasion.project) ?? []);
  };
  for (const found of occasionsUsing(team, need, seeded)) {
    rate(found, (2 * found.shared) / Math.min(found.occasion.inventions.length, seeds.indices.length));
  }
  for (const found of similarSearches(team, need)) rate(found, 1);
  for (const occasions of projects) {
    const usual = mean(occasions, (occasion) => shares.get(occasion) ?? 0) ?? 0;
    for (const occasion of occasions) shares.set(occasion, Math.max(shares.get(occasion) ?? 0, usual));
  }
  const uses = inventionTally(team.catalogue, "onSubject").clear();
  for (const [{ inventions }, share] of shares) {
    const weight = share ** SHARPNESS;
    for (const invention of inventions) uses.add(invention, weight);
  }
  return uses.sums;
}

/**
 * How far colleagues' use of an invention counts for a need, from 0 to 1, since people work on several subjects
 * at once. `alike` scores the inventions that share words with the `profile`.
 */
export function subjectShares(
  team: TeamModel,
  need: Need,
  seeds: SparseVector,
  profile: SparseVector,
  alike: SparseVector,
): (inventions: Int32Array) => Float32Array {
  if (!hasSubject(need)) return ({ length }) => new Float32Array(length).fill(1);
  const { words } = team.catalogue;
  const starting = new Set(seeds.indices);
  const others = reweighted(alike, (score, invention) => (starting.has(invention) ? 0 : score));
  const best = max(similarities(words, profile, strongest(others, CLOSEST).indices)) || 1;
  const uses = usesOnSubject(team, need, seeds);
  const libraries = need.kind === "home" ? inLibraries(team) : undefined;
  return (inventions) =>
    similarities(words, profile, inventions).map((value, slot) => {
      const byText = (value / best - ALIKE.from) / (ALIKE.to - ALIKE.from);
      return Math.min(1, Math.max(uses[inventions[slot]], byText, libraries?.[inventions[slot]] ?? 0));
    });
}
