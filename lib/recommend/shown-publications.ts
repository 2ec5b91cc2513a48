import { inventionTally, publicationsOf } from "./catalogue/catalogue";
import type { Need, TeamModel } from "./recommender";

/** For each invention, a publication within the need's limits: one that someone has used, or else its lead. */
export function shownPublications(
  { catalogue, members, graded }: TeamModel,
  { allowed }: Need,
  inventions: number[],
): number[] {
  const isAllowed = (publication: number): boolean => allowed?.publications[publication] !== 0;
  const wanted = inventionTally(catalogue, "scratch").clear();
  for (const invention of inventions) wanted.add(invention, 1);
  const used = new Map<number, number>();
  for (const { interests } of [...members, ...graded]) {
    for (let entry = 0; entry < interests.inventions.length; entry++) {
      const invention = interests.inventions[entry];
      if (wanted.sums[invention] > 0 && !used.has(invention) && isAllowed(interests.publications[entry]))
        used.set(invention, interests.publications[entry]);
    }
  }
  return inventions.map((invention) => {
    const usual = used.get(invention) ?? catalogue.leads[invention];
    return [usual, ...publicationsOf(catalogue, invention)].find(isAllowed) ?? usual;
  });
}
