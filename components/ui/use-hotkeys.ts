"use client";

import { useWindowEvent } from "./use-window-event";

/** Single-key shortcuts, by `KeyboardEvent.key`. They are off while someone types in a field. */
export function useHotkeys(handlers: Record<string, (() => unknown) | undefined>): void {
  useWindowEvent("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const target = event.target as Element;
    if (target.matches("textarea, select, input:not([type=checkbox], [type=radio])")) return;
    const handler = Object.hasOwn(handlers, event.key) ? handlers[event.key] : undefined;
    if (!handler) return;
    event.preventDefault();
    handler();
  });
}
