import { setTimeout as sleep } from "node:timers/promises";
import { isFinished, type JobStatus } from "@/lib/base/job-status";
import { newSearchId } from "@/lib/base/search-id";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import type { HttpClient } from "@/test/http-client";

const POLL_MS = 100;

/** A page's whole HTML. Anything but a proper page stops the benchmark, so that no failure is timed as a success. */
export async function page(client: HttpClient, address: string, mustHave: RegExp = /<h1/): Promise<string> {
  const response = await client.fetch(address);
  const html = await response.text();
  if (!response.ok || !mustHave.test(html) || html.includes('role="alert"')) {
    throw new Error(
      `${address} gave ${response.status}: ${/role="alert"[^>]*>(.{0,200})/.exec(html)?.[1] ?? ""}`,
    );
  }
  return html;
}

export function resultsPage(client: HttpClient, spec: Partial<SearchSpec>): Promise<string> {
  return page(client, specHref("/search", { search: newSearchId(), ...spec }), /aria-label="Results"/);
}

/** A page whose work the worker may do, once it is done, or once it shows `enough`. */
export async function finishedPage(client: HttpClient, address: string, enough?: RegExp): Promise<string> {
  for (;;) {
    const html = await page(client, address);
    if (!html.includes('role="progressbar"') || enough?.test(html)) return html;
    await sleep(POLL_MS);
  }
}

export async function finishedJob(client: HttpClient, id: string): Promise<void> {
  for (;;) {
    const { state } = (await (await client.fetch(`/api/jobs/${id}`)).json()) as JobStatus;
    if (state === "done") return;
    if (isFinished({ state })) throw new Error(`A job ended as ${state}.`);
    await sleep(POLL_MS);
  }
}

export async function recommendations(client: HttpClient, context: object): Promise<void> {
  const request = { context, method: "hybrid", top: 10 };
  while ((await client.must<{ updating?: unknown }>("loadPanelAction", request)).updating)
    await sleep(POLL_MS);
}

export async function downloadAll(client: HttpClient, address: string): Promise<void> {
  const response = await client.fetch(address);
  if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
  await response.body?.pipeTo(new WritableStream());
}
