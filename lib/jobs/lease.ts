import { setTimeout as sleep } from "node:timers/promises";
import { db, write } from "@/lib/db/client";
import { isHeld, leaseEnd, newOwner, RENEW_MS } from "./owner";

const POLL_MS = 50;

/** Runs `work` as the only holder of the named lease. Gives `undefined` at once if someone else holds it. */
export async function tryWithLease<Value>(
  name: string,
  work: () => Promise<Value>,
): Promise<{ value: Value } | undefined> {
  const owner = newOwner();
  if (!(await acquire(name, owner))) return undefined;
  const renewal = setInterval(() => {
    write((tx) => tx.lease.updateMany({ where: { name, owner }, data: { until: leaseEnd() } })).catch(
      console.error,
    );
  }, RENEW_MS);
  try {
    return { value: await work() };
  } finally {
    clearInterval(renewal);
    await write((tx) => tx.lease.deleteMany({ where: { name, owner } }));
  }
}

/** Waits for the named lease, and runs `work` as its only holder. */
export async function withLease<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  for (;;) {
    const done = await tryWithLease(name, work);
    if (done) return done.value;
    await sleep(POLL_MS);
  }
}

async function acquire(name: string, owner: string): Promise<boolean> {
  const isTaken = async (client = db()): Promise<boolean> => {
    const lease = await client.lease.findUnique({ where: { name } });
    return lease !== null && isHeld(lease.owner, lease.until);
  };
  if (await isTaken()) return false;
  return write(async (tx) => {
    if (await isTaken(tx)) return false;
    const holding = { owner, until: leaseEnd() };
    await tx.lease.upsert({ where: { name }, create: { name, ...holding }, update: holding });
    return true;
  });
}
