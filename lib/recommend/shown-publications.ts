import { publicationsOf } from "./catalogue/catalogue";
import { usesOf } from "./habits/uses";
import type { Need, TeamModel } from "./recommender";

/** For each invention, a publication within the need's limits: one that someone has used, or else its lead. */
export function shownPublications(
  { catalogue, members, graded }: TeamModel,
  { allowed }: Need,
  inventions: number[],
): number[] {
  const isAllowed = (publication: number): boolean => allowed?.publications[publication] !== 0;
  const uses = usesOf(catalogue, [...members, ...graded], inventions);
  return inventions.map((invention) => {
    const used = uses.get(invention)?.map(({ habits, entry }) => habits.interests.publications[entry]);
    const usual = used?.find(isAllowed) ?? catalogue.leads[invention];
    return [usual, ...publicationsOf(catalogue, invention)].find(isAllowed) ?? usual;
  });
}
