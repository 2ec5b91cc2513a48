import { exportGroups, importGroups } from "@/lib/server/owners/exchange-groups";
import { requirePageTeam } from "@/lib/server/web/action";
import { download } from "@/lib/server/web/download";
import { bodyOf, route } from "@/lib/server/web/route";

export const GET = route(async (actor) =>
  download(await exportGroups(actor), "owners.csv", "text/csv; charset=utf-8"),
);

/** A route rather than an action, whose body can have only a megabyte. */
export const POST = route(async (actor, { request, query }) => {
  requirePageTeam(actor, query.get("team") ?? undefined);
  return Response.json({ ok: true, value: await importGroups(actor, bodyOf(request)) });
});
