import { readPatents } from "@/lib/db/patents";
import { recordJson, type WrittenRecord } from "@/lib/formats/write/record-json";
import type { Actor } from "@/lib/server/access/actor";
import { visibleCollectionIds } from "@/lib/server/access/visible-collections";
import { correctPeople } from "@/lib/server/patents/find-patents";
import { patentExtras } from "@/lib/server/patents/patent-extras";
import { teamCorrections } from "@/lib/server/people/team-corrections";

/** Those of the patents that the actor can see, in order and in full. */
export async function* recordBatches(actor: Actor, ids: number[]): AsyncGenerator<WrittenRecord[]> {
  const collectionIds = await visibleCollectionIds(actor);
  const corrections = await teamCorrections(actor);
  for await (const patents of readPatents(ids, { longText: true })) {
    const held = await patentExtras(
      collectionIds,
      patents.map(({ id }) => id),
    );
    correctPeople(corrections, patents);
    yield patents.filter(({ id }) => held.has(id)).map((patent) => recordJson(patent, held.get(patent.id)));
  }
}
