import { specFromUrl } from "@/lib/query/search-url";
import { getScreenedPatent } from "@/lib/server/results/get-screening";
import { route } from "@/lib/server/web/route";

export const GET = route<{ id: string }>(async (actor, { query, params: { id } }) =>
  Response.json(await getScreenedPatent(actor, specFromUrl(query), Number(id))),
);
