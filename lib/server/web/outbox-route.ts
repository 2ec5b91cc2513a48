import { z } from "zod";
import { AppError } from "@/lib/base/app-error";
import { type ChangeOrigin, originSchema, ownerName } from "@/lib/base/change-origin";
import { formatCount } from "@/lib/base/format";
import { parseInput } from "@/lib/base/parse-input";
import type { Actor } from "@/lib/server/access/actor";
import { route } from "./route";

const MAX_BYTES = 100_000;

const envelopeSchema = z.object({ origin: originSchema.optional() });

/**
 * Receives changes from a browser's outbox, and answers with a `Result`. A route and not an action: a browser
 * sends actions one at a time, cannot give up on one that hangs, and loses their names at an upgrade.
 */
export function outboxRoute<Input, Params = object>(
  schema: z.ZodType<Input>,
  work: (actor: Actor, input: Input, origin: ChangeOrigin | undefined, params: Params) => Promise<unknown>,
): ReturnType<typeof route<Params>> {
  return route<Params>(async (actor, { request, params }) => {
    if (!(Number(request.headers.get("content-length") ?? Infinity) <= MAX_BYTES)) {
      throw new AppError(
        "invalid",
        `A change must state its length, and have at most ${formatCount(MAX_BYTES)} bytes.`,
      );
    }
    const body: unknown = await request.json().catch(() => undefined);
    const { origin } = parseInput(envelopeSchema, body);
    // All tabs share the session and the choice of team.
    if (origin && origin.owner !== ownerName(actor)) {
      throw new AppError(
        "unauthenticated",
        "This browser is now signed in to another team or account. Switch back to save.",
      );
    }
    return Response.json({ ok: true, value: await work(actor, parseInput(schema, body), origin, params) });
  });
}
