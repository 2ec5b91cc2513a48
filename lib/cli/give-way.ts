import { constants, getPriority, setPriority } from "node:os";

/** People wait for pages, so those get the cores first. Threads that start later inherit this. */
export function giveWayToPages(): void {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}
