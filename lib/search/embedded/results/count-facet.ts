import type { FacetName } from "@/lib/query/search-spec";
import type { SearchRequest, ValueCount } from "../../engine";
import { isNameFacet } from "../../patent-facets";
import { planFacet } from "../matching/plan-columns";
import type { FacetColumn, Snapshot } from "../snapshot";
import type { View } from "../view";
import { firstInOrder } from "./first-in-order";
import { allFamilies, type GroupedHits } from "./group-hits";
import { newestFirst } from "./orders";
import { Tally, type ValueCounter } from "./tally";
import { TopCounts } from "./top-counts";
import { ValueHolders } from "./value-holders";

/** Tallying one value of a hit costs about as much as looking at this many holders. */
const TALLY_WORK = 20;

/** The holders of a column's values, where they promise to be quicker than a tally of the hits. */
function quickerHolders(
  snapshot: Snapshot,
  column: FacetColumn,
  hits: number,
  size: number,
): ValueHolders | undefined {
  const { starts, values, names } = column;
  const { slots } = snapshot.state;
  if (!starts || size >= names.size || size < 1) return undefined;
  // They are made once tallies have cost as much as they will, so a command's one search never pays for them.
  const use = snapshot.keep(
    "holders",
    values,
    (): { tallied: number; holders?: ValueHolders } => ({ tallied: 0 }),
    6,
  );
  if ((use.tallied += hits) < 3 * slots) return undefined;
  use.holders ??= snapshot.prepare(() => new ValueHolders({ starts, values, names }, allFamilies(snapshot)));
  const share = hits / slots;
  return use.holders.expectedWork(share, size) < TALLY_WORK * share * starts[slots] ? use.holders : undefined;
}

/** The commonest values among the hits, and then the selected ones that are not among those. */
export function countFacet(
  view: View,
  hits: GroupedHits,
  { facet, size, selected, column: given }: SearchRequest["facets"][number],
): ValueCount[] {
  const { snapshot } = view;
  const column = given ? view.given(given) : view.facet(facet);
  const { names } = column;
  const isShown = facet === "collection" ? view.visibleCollections() : undefined;
  const most = isShown ? names.size : Math.min(size, names.size);
  const counter =
    quickerHolders(snapshot, column, hits.slots.length, most)?.among(
      hits.set,
      hits.groupStarts !== undefined,
    ) ?? new Tally(snapshot, column, hits);

  const top = new TopCounts(most);
  const selectedOrdinals = selected.map((value) =>
    given ? names.ordinal(value) : view.ordinal(facet, value),
  );
  const selectedCounts = counter.count(top, selectedOrdinals);
  const [ordinals, counts] = [top.ordinals.view(), top.counts.view()];
  const compare = (one: number, other: number): number =>
    counts[other] - counts[one] || names.compare(ordinals[one], ordinals[other]);
  const shown = ordinals
    .map((_ordinal, at) => at)
    .filter((at) => counts[at] >= top.floor && isShown?.[ordinals[at]] !== 0);
  const listed = Array.from(firstInOrder(shown, size, { keys: counts, compare }), (at) => ({
    ordinal: ordinals[at],
    value: names.value(ordinals[at]),
    count: counts[at],
  }));
  selected.forEach((value, index) => {
    if (!listed.some((count) => count.value === value))
      listed.push({ ordinal: selectedOrdinals[index], value, count: selectedCounts[index] });
  });

  const examples = isNameFacet(facet) && !given ? examplesOf(view, facet, counter, listed) : [];
  return listed.map(({ value, count }, index) => ({ value, count, example: examples[index] }));
}

/** For each value, the id of its newest hit or, where it has none, of its newest record in view. */
function examplesOf(
  view: View,
  facet: FacetName,
  counter: ValueCounter,
  listed: { ordinal: number; value: string; count: number }[],
): (number | undefined)[] {
  const newest = newestFirst(view.snapshot);
  const ids = view.snapshot.scalars("id");
  const hits = counter.firstHits(
    listed.map(({ ordinal }) => ordinal),
    newest,
  );
  return listed.map(({ value, count }, index) => {
    if (count > 0) return ids[hits[index]];
    const having = planFacet(view, facet, [value]).run(view.visible).slots();
    return Array.from(firstInOrder(having, 1, newest), (slot) => ids[slot]).at(0);
  });
}
