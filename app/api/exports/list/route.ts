import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import { LIST_FORMAT_NAMES } from "@/lib/formats/write/formats";
import { specFromUrl } from "@/lib/query/search-url";
import { exportList } from "@/lib/server/exports/export-list";
import { downloadFile } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

const formatSchema = z.enum(LIST_FORMAT_NAMES, `The format must be one of ${LIST_FORMAT_NAMES.join(", ")}.`);

export const GET = route(async (actor, { query }) => {
  const format = parseInput(formatSchema, query.get("format") ?? "csv");
  return downloadFile(await exportList(actor, specFromUrl(query), format));
});
