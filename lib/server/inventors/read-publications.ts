import { bisectLeft } from "d3-array";
import type { Progress } from "@/lib/base/job-status";
import { pause } from "@/lib/base/pause";
import { selectRows } from "@/lib/db/bulk";
import { chunks } from "@/lib/db/chunks";
import { db } from "@/lib/db/client";
import { patentsHeldBy, readPatents } from "@/lib/db/patents";
import { type Publications, PublicationsBuilder } from "@/lib/inventors/publications";
import { correctedPerson } from "@/lib/patent/people/corrections";
import type { Actor } from "@/lib/server/access/actor";
import { visibleCollectionIds } from "@/lib/server/access/visible-collections";
import { teamCorrections } from "@/lib/server/people/team-corrections";
import type { SelectedField } from "./select-field";

const IDS_AT_ONCE = 2500;

/** The selected publications and the rest of their families, with the team's merges and splits of people applied. */
export async function readPublications(
  actor: Actor,
  { ids, collectionIds }: SelectedField,
  progress?: (progress: Progress) => void | Promise<void>,
): Promise<Publications> {
  // A job runs on a selection that was made earlier, so what the team may see is asked again.
  const visible = (await visibleCollectionIds(actor)).filter((id) => collectionIds.includes(id));
  const corrections = await teamCorrections(actor);
  const publications = new PublicationsBuilder();
  const read = async (wanted: number[], selected: boolean): Promise<void> => {
    const held = await patentsHeldBy(visible, wanted);
    for await (const patents of readPatents(wanted.filter((id) => held.has(id)))) {
      for (const patent of patents) {
        if (corrections.version) {
          for (const inventor of patent.inventors)
            inventor.personId = correctedPerson(corrections, patent.id, inventor.personId);
        }
        publications.add(patent, selected);
      }
    }
  };

  for (let done = 0; done < ids.length; done += IDS_AT_ONCE) {
    await progress?.({ label: "Reading the patents", done, total: ids.length });
    await read(Array.from(ids.subarray(done, done + IDS_AT_ONCE)), true);
  }
  for (const families of chunks(publications.familyIds(), IDS_AT_ONCE)) {
    await progress?.({ label: "Reading their families" });
    const members = await selectRows(db(), "Patent", ["id"], "family", families);
    await read(
      members.map(({ id }) => id).filter((id) => ids[bisectLeft(ids, id)] !== id),
      false,
    );
    await pause();
  }
  return publications.view();
}
