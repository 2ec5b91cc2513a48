import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import { READ_AHEAD } from "@/lib/evaluation/judge-view";
import { judgedPatents } from "@/lib/server/studies/judged-patents";
import { route } from "@/lib/server/web/route";

const idsSchema = z
  .array(z.string().max(200))
  .max(READ_AHEAD, `Ask for at most ${READ_AHEAD} items at a time.`);

export const GET = route(async (actor, { query }) => {
  const ids = parseInput(idsSchema, query.getAll("id"));
  return Response.json(await judgedPatents(actor, ids), { headers: { "cache-control": "no-store" } });
});
