import { exportStudy } from "@/lib/server/studies/export-study";
import { download } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

export const GET = route<{ id: string; file: string }>(async (actor, { params: { id, file } }) => {
  const { text, name, mediaType } = await exportStudy(actor, id, file);
  return download(text, name, mediaType);
});
