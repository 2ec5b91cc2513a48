import { viewFromUrl } from "@/lib/analysis/analysis-view";
import { specFromUrl } from "@/lib/query/search-url";
import { exportQuality } from "@/lib/server/exports/export-quality";
import { downloadFile } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

export const GET = route(async (actor, { query }) =>
  downloadFile(await exportQuality(actor, specFromUrl(query), viewFromUrl(query))),
);
