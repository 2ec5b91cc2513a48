import { pushTo } from "@/lib/base/push-to";
import { write } from "@/lib/db/client";
import { lastPatentId } from "@/lib/db/held-patent-ids";
import { takeRevisions } from "@/lib/db/patents";
import { FIELDS, hasField } from "@/lib/patent/merge-records";
import { numberBase } from "@/lib/patent/number";
import type { PatentRecord } from "@/lib/patent/record";
import { absorbRecord, isHeldIn, matchingDraft } from "./absorb-record";
import { readStanding, type Standing } from "./destination";
import { type Draft, type Drafts, loadDrafts, releaseNumbers } from "./draft";
import { saveDrafts } from "./save-drafts";

export type Outcome = "added" | "updated" | "unchanged";

/**
 * Stores records in one transaction. An outcome is relative to what the importer could see, so it says nothing
 * of other teams. `annotated` has the patents whose unknown columns this import has set: their first row wins.
 */
export function storeBatch(
  collectionId: number,
  records: PatentRecord[],
  annotated: Set<number>,
): Promise<Outcome[]> {
  return write(async (tx) => {
    // On PostgreSQL, the lock on the counter is what keeps two imports from adding the same patent.
    await takeRevisions(tx, 0);
    const batch = new Batch(
      await readStanding(tx, collectionId),
      await loadDrafts(tx, records),
      await lastPatentId(tx),
      annotated,
    );
    const outcomes = records.map((record) => batch.take(record));
    await releaseNumbers(tx, batch.drafts, batch.touched);
    await saveDrafts(tx, batch.standing, [...batch.touched], batch.rehoused);
    return outcomes;
  });
}

class Batch {
  readonly touched = new Set<Draft>();
  /** Patents that joined the collection, or whose unknown columns changed. */
  readonly rehoused = new Map<Draft, "joined" | "annotated">();

  constructor(
    readonly standing: Standing,
    readonly drafts: Drafts,
    private lastId: number,
    private readonly annotated: Set<number>,
  ) {}

  take({ extra, ...record }: PatentRecord): Outcome {
    const base = numberBase(record.number);
    const sameBase = this.drafts.byBase.get(base);
    let draft = sameBase && matchingDraft(record, sameBase, this.standing);
    let outcome: Outcome = "added";
    if (draft) {
      const isChanged = absorbRecord(draft, record, this.standing);
      if (isHeldIn(draft, this.standing.visible)) outcome = isChanged ? "updated" : "unchanged";
    } else {
      pushTo(this.drafts.byBase, base, (draft = this.newDraft(record)));
    }
    if (this.house(draft, extra) && outcome === "unchanged") outcome = "updated";
    if (draft.isDirty || this.rehoused.has(draft)) this.touched.add(draft);
    return outcome;
  }

  private newDraft(record: PatentRecord): Draft {
    const id = this.drafts.removedIds.get(record.number) ?? ++this.lastId;
    this.drafts.removedIds.delete(record.number);
    const changedFields = new Set(FIELDS.filter((field) => hasField(record, field)));
    return {
      id,
      record,
      notes: {},
      family: id,
      firmFamily: id,
      people: [],
      holdings: new Map(),
      changedFields,
      isDirty: true,
    };
  }

  /** Puts the patent in the collection, and says whether that changed columns that it already had there. */
  private house(draft: Draft, extra: PatentRecord["extra"]): boolean {
    const { collectionId } = this.standing;
    const before = draft.holdings.get(collectionId);
    let after = before ?? null;
    if (extra) {
      const known = JSON.parse(before ?? "{}") as Record<string, string>;
      after = JSON.stringify({ ...known, ...extra, ...(this.annotated.has(draft.id) && known) });
      this.annotated.add(draft.id);
    }
    if (after === before) return false;
    draft.holdings.set(collectionId, after);
    if (!this.rehoused.has(draft)) this.rehoused.set(draft, before === undefined ? "joined" : "annotated");
    return before !== undefined;
  }
}
