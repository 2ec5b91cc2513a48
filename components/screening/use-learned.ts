"use client";

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useReplies } from "@/components/outbox/use-outbox";
import { isMarkEntry } from "@/components/projects/use-marks";
import { fetchResult } from "@/components/ui/call-route";
import type { Result } from "@/lib/base/result";
import type { Learned } from "@/lib/relevance/views";

interface LearnedState {
  learned?: Learned;
  problem?: string;
}

/**
 * What the project has learned. It is asked for after each saved verdict and whenever `wants` turns to something, one
 * request at a time, so that a fast reader never builds a backlog.
 */
export function useLearned(
  address: (learned?: Learned) => string,
  wants: (learned?: Learned) => unknown,
  onArrival: (learned: Learned) => void,
): LearnedState {
  const [state, setState] = useState<LearnedState>({});
  const [asked, setAsked] = useState(0);
  const flight = useRef({ busy: false, again: false });
  useReplies((entry) => {
    if (isMarkEntry(entry) && ["verdict", "bookmark"].includes(entry.body.change.type))
      setAsked((count) => count + 1);
  });

  const arrive = useEffectEvent((result: Result<Learned>) => {
    if (result.ok) onArrival(result.value);
    setState(({ learned }) => (result.ok ? { learned: result.value } : { learned, problem: result.message }));
  });
  const currentAddress = useEffectEvent(() => address(state.learned));
  const want = wants(state.learned);
  const served = useRef(-1);
  useEffect(() => {
    if (served.current === asked && !want) return;
    served.current = asked;
    const { current } = flight;
    current.again = current.busy;
    if (current.busy) return;
    current.busy = true;
    void fetchResult<Learned>(
      currentAddress(),
      "The order stays as it is until the server can be reached.",
    ).then((result) => {
      current.busy = false;
      arrive(result);
      if (current.again) setAsked((count) => count + 1);
    });
  }, [asked, want]);
  return state;
}
