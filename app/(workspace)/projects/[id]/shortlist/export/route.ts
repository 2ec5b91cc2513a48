import { exportShortlist } from "@/lib/server/inventors/export-shortlist";
import { route } from "@/lib/server/web/route";
import { sendDocument } from "@/lib/server/web/send-document";

export const GET = route<{ id: string }>((actor, { query, params: { id } }) =>
  sendDocument(query, () => exportShortlist(actor, id)),
);
