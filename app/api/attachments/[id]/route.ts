import { deleteAttachment } from "@/lib/server/attachments/delete-attachment";
import { readAttachment } from "@/lib/server/attachments/get-attachments";
import { download } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

/** Always a download, so that no browser opens the file as a page of this site. */
export const GET = route<{ id: string }>(async (actor, { params: { id } }) => {
  const { name, bytes } = await readAttachment(actor, id);
  return download(bytes, /\.pdf$/i.test(name) ? name : `${name}.pdf`, "application/pdf");
});

export const DELETE = route<{ id: string }>(async (actor, { params: { id } }) => {
  await deleteAttachment(actor, id);
  return Response.json({ ok: true });
});
