"use client";

import { useSearchParams } from "next/navigation";
import { useEffect, useState } from "react";
import { replaceParam } from "@/components/ui/replace-param";
import { movedTo, openQueue, type Queue, reordered } from "@/lib/relevance/queue";
import type { QueuedPatent } from "@/lib/relevance/views";

interface QueueState extends Queue {
  moveTo(position: number): void;
  reorder(next: QueuedPatent[]): void;
}

/** The address names the open patent, so that a reload or Back resumes there. */
export function useQueue(first: QueuedPatent[]): QueueState {
  const named = useSearchParams().get("at");
  const [queue, setQueue] = useState(() => openQueue(first, named));
  const { number } = queue.patents[queue.position];
  useEffect(() => {
    if (new URLSearchParams(window.location.search).get("at") !== number) replaceParam("at", [number]);
  }, [number]);
  return {
    ...queue,
    // A new order may arrive between a key and its effect, so the move is by steps from what was shown.
    moveTo: (position) => setQueue((now) => movedTo(now, now.position + position - queue.position)),
    reorder: (next) => setQueue((now) => reordered(now, next)),
  };
}
