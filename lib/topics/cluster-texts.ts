import { cross, maxIndex, range } from "d3-array";
import { dot } from "@/lib/math/dense-vector";
import type { Random } from "@/lib/math/random";
import type { TextSpace } from "./text-space";

const ROUNDS = 5;
const SPARE_GROUPS = 8;

/**
 * Returns each text's group. Left to itself, k-means splits a large subject and lumps small ones together,
 * so it makes spare groups, and the most alike are then merged.
 */
export function clusterTexts(space: TextSpace, count: number, random: Random): number[] {
  const groups = kMeans(space, count + SPARE_GROUPS, random).filter((members) => members.length > 0);
  const assigned: number[] = [];
  mergeAlike(space, groups, count).forEach((members, group) =>
    members.forEach((text) => (assigned[text] = group)),
  );
  return assigned;
}

/** Spherical k-means, seeded by k-means++. */
function kMeans({ texts, centre, likeness }: TextSpace, count: number, random: Random): number[][] {
  const nearest = texts.map(() => 0);
  let cosines = range(count).map(() => {
    // Each text races with a speed that grows with its distance from the seeds so far.
    const seed = maxIndex(nearest, (cosine) => Math.log(random()) / ((1 - cosine) ** 2 + 1e-9));
    const own = likeness(centre([seed]));
    own.forEach((cosine, text) => (nearest[text] = Math.max(nearest[text], cosine)));
    return own;
  });
  for (let round = 1; ; round++) {
    const groups = range(count).map((): number[] => []);
    for (const text of texts) {
      let best = text % count;
      for (let group = 0; group < count; group++)
        if (cosines[group][text] > cosines[best][text]) best = group;
      groups[best].push(text);
    }
    if (round === ROUNDS) return groups;
    cosines = groups.map(centre).map(likeness);
  }
}

function mergeAlike({ centre }: TextSpace, groups: number[][], count: number): number[][] {
  const centres = groups.map(centre);
  const alike = centres.map((own, group) => centres.slice(0, group).map((other) => dot(own, other)));
  const left = new Set(groups.keys());
  while (left.size > count) {
    const pairs = cross(left, left).filter(([one, other]) => other < one);
    const [one, other] = pairs[maxIndex(pairs, ([row, column]) => alike[row][column])];
    left.delete(one);
    groups[other] = groups[other].concat(groups[one]);
    centres[other] = centre(groups[other]);
    for (const group of left)
      alike[Math.max(group, other)][Math.min(group, other)] = dot(centres[group], centres[other]);
  }
  return [...left].map((group) => groups[group]);
}
