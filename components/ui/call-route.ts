import type { Failure, Result } from "@/lib/base/result";

/** Calls a route that answers with a `Result`. A lost connection comes back as a failure like any other. */
export async function callRoute<Value>(
  method: string,
  path: string,
  body?: object,
  whenOffline = "The server cannot be reached. Try again.",
): Promise<Result<Value>> {
  try {
    const response = await fetch(path, { method, body: body instanceof Blob ? body : JSON.stringify(body) });
    return await response.json();
  } catch {
    return { ok: false, code: "unavailable", message: whenOffline };
  }
}

/** The same for one that answers with the value itself. */
export async function fetchResult<Value>(address: string, whenOffline: string): Promise<Result<Value>> {
  try {
    const response = await fetch(address);
    const body: unknown = await response.json();
    return response.ok ? { ok: true, value: body as Value } : (body as Failure);
  } catch {
    return { ok: false, code: "unavailable", message: whenOffline };
  }
}
