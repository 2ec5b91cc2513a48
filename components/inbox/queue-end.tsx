import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";

/** It keeps its height, so that the patent below does not move. */
export function QueueEnd({ isThrough }: { isThrough: boolean }): ReactNode {
  return (
    <p aria-live="polite" className="flex min-h-6 items-center gap-x-3 text-xs">
      {isThrough && <span className="font-medium text-good">You have judged all of these.</span>}
      <TextLink href="/">Back to the inbox</TextLink>
    </p>
  );
}
