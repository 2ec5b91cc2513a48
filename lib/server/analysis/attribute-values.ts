import type { Attribute, AttributeColumn } from "@/lib/analysis/attributes";
import { inSlices } from "@/lib/base/steps";
import { db } from "@/lib/db/client";
import { lastPatentId } from "@/lib/db/held-patent-ids";
import { buildLists, GrowingLists, invertedLists } from "@/lib/math/int-lists";
import { correctedPerson } from "@/lib/patent/people/corrections";
import { childrenOf, nodeQuery, type TreeName } from "@/lib/query/trees/topic-tree";
import type { Actor } from "@/lib/server/access/actor";
import { teamCorrections } from "@/lib/server/people/team-corrections";
import { matchQueries } from "@/lib/server/search/count-queries";
import { teamTree } from "@/lib/server/trees/team-tree";
import type { CataloguedPatents } from "./catalogued-patents";

/** A patent's technologies or industries are the leaves of the team's tree whose queries it matches. */
async function leavesColumn(actor: Actor, ids: Int32Array, tree: TreeName): Promise<AttributeColumn> {
  const nodes = await teamTree(db(), actor.teamId, tree);
  const leaves = nodes.filter(({ id }) => childrenOf(nodes, id).length === 0);
  const names = [...new Set(leaves.map(({ name }) => name))];
  const matches = await matchQueries(
    actor,
    leaves.map((leaf) => nodeQuery(nodes, leaf)),
    Array.from(ids),
  );
  const places = new Int32Array((await lastPatentId()) + 1);
  ids.forEach((id, place) => (places[id] = place));
  // Leaves may share a name, and a patent counts once under it.
  const lastCode = new Int32Array(ids.length).fill(-1);
  const placesByName = new GrowingLists();
  for (const [code, name] of names.entries()) {
    for (const matching of matches.filter((_, leaf) => leaves[leaf].name === name)) {
      await inSlices(matching.length, (from, to) => {
        for (let index = from; index < to; index++) {
          const place = places[matching[index]];
          if (lastCode[place] !== code) placesByName.push(place);
          lastCode[place] = code;
        }
      });
    }
    placesByName.endList();
  }
  return { ...(await invertedLists(placesByName.view(), ids.length)), values: names };
}

async function inventorsColumn(
  actor: Actor,
  { catalogue, ids, rows }: CataloguedPatents,
): Promise<AttributeColumn> {
  const corrections = await teamCorrections(actor);
  if (!corrections.version) return catalogue.column("inventor", rows);
  const people = await catalogue.lists("inventor");
  const { starts, codes, values } = people.view();
  const lists = await buildLists(ids.length, (place, own) => {
    const start = own.length;
    for (let index = starts[rows[place]]; index < starts[rows[place] + 1]; index++) {
      const person = correctedPerson(corrections, ids[place], values[codes[index]]);
      const code = person === values[codes[index]] ? codes[index] : people.codeOf(person);
      let known = start;
      while (known < own.length && own.items[known] !== code) known++;
      if (known === own.length) own.push(code);
    }
  });
  return { ...lists, values };
}

export async function attributeValues(
  actor: Actor,
  set: CataloguedPatents,
  attribute: Attribute,
): Promise<AttributeColumn> {
  if (attribute === "technology" || attribute === "industry") return leavesColumn(actor, set.ids, attribute);
  return attribute === "inventor" ? inventorsColumn(actor, set) : set.catalogue.column(attribute, set.rows);
}
