import { printProject } from "@/lib/server/exports/export-project";
import { streamedDocument } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

export const GET = route<{ id: string }>(async (actor, { params: { id } }) =>
  streamedDocument(await printProject(actor, id)),
);
