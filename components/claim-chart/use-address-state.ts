"use client";

import { useSearchParams } from "next/navigation";
import { useSyncExternalStore } from "react";
import { replaceParam } from "@/components/ui/replace-param";

const watchers = new Set<() => void>();

function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/**
 * A value that lives in the address, and changes without a trip to the server. The router's copy follows only
 * later, by when the next key would have marked the wrong feature, so the address itself is read.
 */
export function useAddressState(name: string): [string | undefined, (value?: string) => void] {
  const routed = useSearchParams().get(name);
  const value = useSyncExternalStore(
    watch,
    () => new URLSearchParams(window.location.search).get(name),
    () => routed,
  );
  const change = (next?: string): void => {
    replaceParam(name, next ? [next] : []);
    for (const watcher of watchers) watcher();
  };
  return [value ?? undefined, change];
}
