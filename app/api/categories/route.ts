import { listCategories } from "@/lib/server/categories/list-categories";
import { route } from "@/lib/server/web/route";

export const GET = route(async (actor, { query }) =>
  Response.json(await listCategories(actor, query.get("project") || undefined)),
);
