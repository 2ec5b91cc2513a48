import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import { LIST_FORMAT_NAMES } from "@/lib/formats/write/formats";
import { specFromUrl } from "@/lib/query/search-url";
import { exportList } from "@/lib/server/exports/export-list";
import { download } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

const formatSchema = z.enum(LIST_FORMAT_NAMES, `The format must be one of ${LIST_FORMAT_NAMES.join(", ")}.`);

export const GET = route(async (actor, request) => {
  const query = new URL(request.url).searchParams;
  const format = parseInput(formatSchema, query.get("format") ?? "csv");
  const { body, name, mediaType } = await exportList(actor, specFromUrl(query), format);
  return download(body, name, mediaType);
});
