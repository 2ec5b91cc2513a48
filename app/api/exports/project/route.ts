import { exportProject } from "@/lib/server/exports/export-project";
import { downloadFile } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

export const GET = route(async (actor, { query }) =>
  downloadFile(await exportProject(actor, query.get("project") ?? "")),
);
