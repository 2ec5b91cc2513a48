import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import { specFromUrl } from "@/lib/query/search-url";
import { familyAtPoint } from "@/lib/server/map/choose-on-map";
import { route } from "@/lib/server/web/route";

const pointSchema = z.object({ x: z.coerce.number(), y: z.coerce.number() });

/** The family at a point of a set's map, or null. */
export const GET = route(async (actor, { query }) => {
  const { x, y } = parseInput(pointSchema, Object.fromEntries(query));
  return Response.json(await familyAtPoint(actor, specFromUrl(query), [x, y]));
});
