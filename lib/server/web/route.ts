import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { AppError, type ErrorCode } from "@/lib/base/app-error";
import { attempt } from "@/lib/base/result";
import { publicUrl } from "@/lib/config/public-url";
import type { Actor } from "@/lib/server/access/actor";
import { requireActor } from "./current-actor";

const STATUS: Record<ErrorCode, number> = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  unavailable: 503,
};

interface RouteInput<Params> {
  request: Request;
  query: URLSearchParams;
  params: Params;
}

/** A route handler for someone who is signed in. An `AppError` becomes its status, with a `Failure` as the body. */
export function route<Params = object>(
  work: (actor: Actor, input: RouteInput<Params>) => Promise<Response>,
): (request: Request, context: { params: Promise<Params> }) => Promise<Response> {
  return async (request, context) => {
    const result = await attempt(async () => {
      const actor = await requireActor();
      if (isFromAnotherSite(request)) throw new AppError("forbidden", "This request came from another site.");
      return work(actor, { request, query: new URL(request.url).searchParams, params: await context.params });
    });
    return result.ok ? result.value : Response.json(result, { status: STATUS[result.code] });
  };
}

export function bodyOf({ body }: Request): AsyncIterable<Buffer> {
  return body ? Readable.fromWeb(body as ReadableStream) : Readable.from([]);
}

function isFromAnotherSite({ headers }: Request): boolean {
  const origin = headers.get("origin");
  if (origin === null) return false;
  return !URL.canParse(origin) || ![headers.get("host"), publicUrl()?.host].includes(new URL(origin).host);
}
