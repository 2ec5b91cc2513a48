import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import { specFromUrl } from "@/lib/query/search-url";
import { getLearned } from "@/lib/server/relevance/get-learned";
import { route } from "@/lib/server/web/route";

const wantedSchema = z.object({
  shown: z.array(z.int32()).max(50),
  ahead: z.int().min(0).max(1000),
});

export const GET = route(async (actor, { query }) => {
  const wanted = { shown: query.getAll("shown").map(Number), ahead: Number(query.get("ahead")) };
  return Response.json(await getLearned(actor, specFromUrl(query), parseInput(wantedSchema, wanted)));
});
