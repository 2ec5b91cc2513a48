import { specFromUrl } from "@/lib/query/search-url";
import { exportPatent } from "@/lib/server/exports/export-patent";
import { downloadFile } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

export const GET = route(async (actor, { query }) =>
  downloadFile(await exportPatent(actor, query.get("number") ?? "", specFromUrl(query))),
);
