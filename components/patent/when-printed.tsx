"use client";

import { callAction } from "@/components/ui/use-action";
import { useWindowEvent } from "@/components/ui/use-window-event";
import type { Action } from "@/lib/base/result";

/** Calls an action whenever the page is printed, by a button or from the browser's own menu. */
export function WhenPrinted<Input>({
  action,
  input,
}: {
  action: Action<Input, unknown>;
  input: Input;
}): null {
  useWindowEvent("beforeprint", () => callAction(action, input));
  return null;
}
