import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import { viewFromUrl } from "@/lib/inventors/dashboard-view";
import { specFromUrl } from "@/lib/query/search-url";
import { exportRanking, RANKING_FORMATS } from "@/lib/server/inventors/export-ranking";
import { downloadFile } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

const formatSchema = z.enum(RANKING_FORMATS, `The format must be one of ${RANKING_FORMATS.join(", ")}.`);

export const GET = route(async (actor, { query }) => {
  const format = parseInput(formatSchema, query.get("format"));
  return downloadFile(await exportRanking(actor, specFromUrl(query), viewFromUrl(query), format));
});
