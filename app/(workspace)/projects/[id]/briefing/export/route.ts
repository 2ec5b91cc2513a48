import { exportBriefing } from "@/lib/server/briefing/export-briefing";
import { route } from "@/lib/server/web/route";
import { sendDocument } from "@/lib/server/web/send-document";

export const GET = route<{ id: string }>((actor, { query, params: { id } }) =>
  sendDocument(query, () => exportBriefing(actor, id)),
);
