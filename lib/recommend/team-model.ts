import type { Steps } from "@/lib/base/steps";
import type { Catalogue } from "./catalogue/catalogue";
import { clusterTeam } from "./clusters/cluster-team";
import type { Habits } from "./habits/habits";
import { PRIOR_BLEND } from "./hybrid/blend";
import { fitBlend } from "./hybrid/fit-blend";
import { type Lesson, lessonsOf } from "./hybrid/lessons";
import type { RecommendParameters } from "./parameters";
import type { TeamModel } from "./recommender";

/** Clusters the team, and learns its blend from its own history. */
export function* fitTeamModel(
  catalogue: Catalogue,
  members: readonly Habits[],
  parameters: RecommendParameters,
  graded: readonly Habits[] = [],
): Steps<TeamModel> {
  const clustering = clusterTeam(members, parameters);
  const team = { catalogue, members, graded, parameters, clustering, blend: PRIOR_BLEND };
  const lessons: Lesson[] = [];
  for (const lesson of lessonsOf(team)) {
    lessons.push(lesson);
    yield;
  }
  return { ...team, blend: fitBlend(lessons) };
}
