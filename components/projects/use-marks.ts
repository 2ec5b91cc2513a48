"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { isChartEntry } from "@/components/claim-chart/use-chart";
import type { Entry } from "@/components/outbox/outbox";
import { useOutbox, useOutboxState, useReplies } from "@/components/outbox/use-outbox";
import { callAction } from "@/components/ui/use-action";
import type { Action } from "@/lib/base/result";
import type { StoredPatent } from "@/lib/patent/record";
import {
  describeChange,
  isBarred,
  type MarkChange,
  type Marks,
  marksAfter,
  type MarksByPatent,
  type MarksPlace,
  NO_MARKS,
} from "@/lib/projects/marks";

const PATH = "/api/marks";

type Marked = MarksPlace & { patentIds: number[] };

export type NamedPatent = Pick<StoredPatent, "id" | "number">;

export interface MarksSource {
  place: MarksPlace;
  initial: MarksByPatent;
  load: Action<Marked, MarksByPatent>;
}

export interface MarksState {
  /** With the changes that are not saved yet. */
  marksOf(patentId: number): Marks;
  change(patents: NamedPatent[], change: MarkChange): void;
}

export function isMarkEntry(entry: Entry): entry is Entry<Marked & { change: MarkChange }> {
  return entry.path === PATH;
}

/** A project's marks on the patents of a page, kept current. */
export function useMarks({ place, initial, load }: MarksSource): MarksState {
  const outbox = useOutbox();
  const { entries } = useOutboxState();
  const [saved, setSaved] = useState({ project: place.project, marks: {} as MarksByPatent });
  const keep = (marks: MarksByPatent): void =>
    setSaved((known) => ({
      project: place.project,
      marks: { ...(known.project === place.project ? known.marks : {}), ...marks },
    }));
  const savedOn = (patentId: number): Marks =>
    (saved.project === place.project && saved.marks[patentId]) || (initial[patentId] ?? NO_MARKS);
  const shownIds = Object.keys(initial).map(Number);

  /** The replies that came while marks were being loaded, and that may be newer than those. */
  const meanwhile = useRef(new Set<MarksByPatent>());
  const reload = async (patentIds: number[]): Promise<void> => {
    if (patentIds.length === 0) return;
    const replies: MarksByPatent = {};
    meanwhile.current.add(replies);
    const result = await callAction(load, { ...place, patentIds });
    meanwhile.current.delete(replies);
    if (result.ok) keep({ ...result.value, ...replies });
  };

  // Back shows a page as it was, and colleagues work meanwhile, so ask again whenever the page comes into view.
  const reloadAll = useEffectEvent(() => void reload(shownIds));
  useEffect(() => {
    const listener = (): void => reloadAll();
    listener();
    window.addEventListener("focus", listener);
    return () => window.removeEventListener("focus", listener);
  }, [initial]);

  useReplies((entry, reply) => {
    // A finding may have bookmarked its patent.
    if (isChartEntry(entry)) {
      const { source } = entry.body;
      return void reload(shownIds.filter((id) => source.type === "patent" && id === source.patentId));
    }
    if (!isMarkEntry(entry)) return;
    // A person's own project goes by its id on some pages and by none on others, so only the server can tell.
    if (!reply.ok || entry.body.project !== place.project) {
      return void reload(shownIds.filter((id) => entry.body.patentIds.includes(id)));
    }
    const marks = reply.value as MarksByPatent;
    keep(marks);
    for (const replies of meanwhile.current) Object.assign(replies, marks);
    const families = new Set(Object.values(marks).map(({ family }) => family));
    void reload(shownIds.filter((id) => !marks[id] && families.has(savedOn(id).family)));
  });

  const waiting = entries
    .filter(isMarkEntry)
    .filter(({ refusal, body }) => !refusal && body.project === place.project);
  const marksOf = (patentId: number): Marks => {
    const marks = savedOn(patentId);
    return waiting
      .filter(({ body }) => body.patentIds.some((id) => savedOn(id).family === marks.family))
      .reduce((before, { body }) => marksAfter(before, body.change), marks);
  };
  return {
    marksOf,
    change(asked, change) {
      const patents = asked.filter(({ id }) => !isBarred(marksOf(id).mine, change));
      if (patents.length === 0) return;
      outbox.put({
        method: "POST",
        path: PATH,
        body: { ...place, patentIds: patents.map(({ id }) => id), change },
        subject: patents.map(({ number }) => number).join(", "),
        description: describeChange(change),
      });
    },
  };
}
