import { randomUUID } from "node:crypto";
import { hostname } from "node:os";

export const LEASE_MS = 60_000;
export const RENEW_MS = LEASE_MS / 6;

/** Names one holding of a lease. */
export function newOwner(): string {
  return [hostname(), process.pid, performance.timeOrigin, randomUUID()].join(":");
}

export function leaseEnd(): Date {
  return new Date(Date.now() + LEASE_MS);
}

/** A lease ends when its time is up, or at once when its holder was a process of this machine and is gone. */
export function isHeld(owner: string | null, until: Date | null): boolean {
  if (!owner || !until || until.getTime() < Date.now()) return false;
  const [host, processId, startedAt] = owner.split(":");
  if (host !== hostname()) return true;
  // A container that is started again gives this process the id of the one that was killed.
  if (Number(processId) === process.pid) return Number(startedAt) === performance.timeOrigin;
  try {
    return process.kill(Number(processId), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
