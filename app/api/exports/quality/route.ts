import { viewFromUrl } from "@/lib/analysis/analysis-view";
import { specFromUrl } from "@/lib/query/search-url";
import { exportQuality } from "@/lib/server/exports/export-quality";
import { sendExport } from "@/lib/server/exports/send-export";
import { route } from "@/lib/server/web/route";

export const GET = route(async (actor, request) => {
  const query = new URL(request.url).searchParams;
  return sendExport(request, await exportQuality(actor, specFromUrl(query), viewFromUrl(query)));
});
