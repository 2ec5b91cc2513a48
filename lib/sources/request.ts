import { setTimeout as sleep } from "node:timers/promises";
import { AppError } from "@/lib/base/app-error";
import { MINUTE_MS } from "@/lib/base/time";

const ATTEMPTS = 5;
/** A job holds one of the worker's few places while it waits. */
export const LONGEST_WAIT_MS = 15 * MINUTE_MS;

export interface Patience {
  /** The office's name, as the start of a sentence. */
  office: string;
  /** The wait after the first failure. It doubles with each further one. */
  pauseMs: number;
  signal: AbortSignal;
}

/** A fault that may be gone on the next attempt: a busy office, or a lost connection. */
export class PassingFault extends Error {
  constructor(
    /** Continues a sentence that starts with the office's name. */
    message: string,
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

/** `fetch` and the body that it gives report every network fault as a `TypeError`. */
function asPassing(error: unknown): PassingFault {
  if (error instanceof PassingFault) return error;
  if (error instanceof TypeError && error.cause) return new PassingFault("could not be reached");
  throw error;
}

export async function withRetries<Value>(
  { office, pauseMs, signal }: Patience,
  work: () => Promise<Value>,
): Promise<Value> {
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await work();
    } catch (error) {
      const fault = asPassing(error);
      if (attempt === ATTEMPTS)
        throw new AppError("unavailable", `${office} ${fault.message} (tried ${ATTEMPTS} times).`);
      await wait(Math.max(fault.waitMs, pauseMs * 2 ** (attempt - 1)), signal);
    }
  }
}

/** Ends with the signal's own reason, so that a cancelled job is reported as one. */
export async function wait(ms: number, signal: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** Throws for an answer that the caller has no use for. */
export async function refuseAnswer(office: string, response: Response): Promise<never> {
  if (!response.bodyUsed) await response.body?.cancel();
  const { status, headers } = response;
  const waitMs = Math.min(1000 * (Number(headers.get("retry-after")) || 0), LONGEST_WAIT_MS);
  if (status === 429) throw new PassingFault("says that its rate limit is reached", waitMs);
  if (status >= 500) throw new PassingFault(`answered with status ${status}`, waitMs);
  const isKey = status === 401 || status === 403;
  throw new AppError(
    "unavailable",
    isKey
      ? `${office} refused the key. An admin can replace it under Sources.`
      : `${office} answered with status ${status}.`,
  );
}
