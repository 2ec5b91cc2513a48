import { specFromUrl } from "@/lib/query/search-url";
import { exportAnswers } from "@/lib/server/briefing/export-briefing";
import { route } from "@/lib/server/web/route";
import { sendDocument } from "@/lib/server/web/send-document";

export const GET = route((actor, { query }) =>
  sendDocument(query, () => exportAnswers(actor, specFromUrl(query))),
);
