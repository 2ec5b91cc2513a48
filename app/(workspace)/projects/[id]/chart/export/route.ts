import { exportChart } from "@/lib/server/claim-chart/export-chart";
import { route } from "@/lib/server/web/route";
import { sendDocument } from "@/lib/server/web/send-document";

export const GET = route<{ id: string }>((actor, { query, params: { id } }) =>
  sendDocument(query, () => exportChart(actor, id, query.get("format") === "xlsx")),
);
