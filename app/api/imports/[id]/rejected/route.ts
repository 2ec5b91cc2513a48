import { AppError } from "@/lib/base/app-error";
import { rejectedCsv, rejectedGroups } from "@/lib/formats/table/rejected-sheet";
import { getImport } from "@/lib/server/imports/list-imports";
import { download } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

/** `?group=2` is for an import whose sheets had more than one header. */
export const GET = route<{ id: string }>(async (actor, { query, params: { id } }) => {
  const groups = rejectedGroups((await getImport(actor, id)).result?.rejected ?? []);
  const group = Number(query.get("group") ?? 1);
  if (group !== 1 && !groups[group - 1]) throw new AppError("not-found", "There are no such rejected rows.");
  const name = `rejected-rows${group > 1 ? `-${group}` : ""}.csv`;
  return download(rejectedCsv(groups[group - 1] ?? []), name, "text/csv; charset=utf-8");
});
