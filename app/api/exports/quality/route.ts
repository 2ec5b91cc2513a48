import { viewFromUrl } from "@/lib/analysis/analysis-view";
import { specFromUrl } from "@/lib/query/search-url";
import { exportQuality } from "@/lib/server/exports/export-quality";
import { download } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

export const GET = route(async (actor, request) => {
  const query = new URL(request.url).searchParams;
  const { body, name, mediaType } = await exportQuality(actor, specFromUrl(query), viewFromUrl(query));
  return download(body, name, mediaType);
});
