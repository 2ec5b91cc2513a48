"use client";

import {
  createContext,
  type ReactNode,
  use,
  useEffect,
  useEffectEvent,
  useMemo,
  useSyncExternalStore,
} from "react";
import { useWindowEvent } from "@/components/ui/use-window-event";
import { EMPTY, Outbox, type OutboxState, type ReplyListener } from "./outbox";

const OutboxContext = createContext<Outbox | undefined>(undefined);

/** `owner` names the person and the team, so that nobody else at this browser sees or sends their changes. */
export function OutboxProvider({ owner, children }: { owner: string; children: ReactNode }): ReactNode {
  const outbox = useMemo(() => new Outbox(owner), [owner]);
  useEffect(() => {
    outbox.open();
    return () => outbox.close();
  }, [outbox]);
  useWindowEvent("online", () => outbox.open());
  useWindowEvent("focus", () => outbox.open());
  return <OutboxContext value={outbox}>{children}</OutboxContext>;
}

export function useOutbox(): Outbox {
  const outbox = use(OutboxContext);
  if (!outbox) throw new Error("This page is outside the shell, so it has no outbox.");
  return outbox;
}

export function useOutboxState(): OutboxState {
  const outbox = useOutbox();
  return useSyncExternalStore(
    outbox.watch,
    () => outbox.state,
    () => EMPTY,
  );
}

export function useReplies(listener: ReplyListener): void {
  const outbox = useOutbox();
  const hear = useEffectEvent(listener);
  useEffect(() => outbox.listen((entry, reply) => hear(entry, reply)), [outbox]);
}
