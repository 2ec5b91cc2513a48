import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import { chartChangeSchema, sourceInQuery, sourceSchema } from "@/lib/claim-chart/mapping";
import { changeChart } from "@/lib/server/claim-chart/change-chart";
import { chartStamp, getChart, getReading } from "@/lib/server/claim-chart/get-chart";
import { outboxRoute } from "@/lib/server/web/outbox-route";
import { route } from "@/lib/server/web/route";

/** The chart, or its column for one `patent` or `paper`. The answer is null for a page whose `stamp` is current. */
export const GET = route<{ id: string }>(async (actor, { query, params: { id } }) => {
  const source = parseInput(sourceSchema.optional(), sourceInQuery(query));
  const isCurrent = query.get("stamp") === (await chartStamp(actor, id));
  const chart = isCurrent ? null : source ? getReading(actor, id, source) : getChart(actor, id);
  return Response.json({ ok: true, value: await chart }, { headers: { "cache-control": "no-store" } });
});

const bodySchema = z.object({
  search: z.string().max(200).optional(),
  source: sourceSchema,
  change: chartChangeSchema,
});

export const POST = outboxRoute<z.output<typeof bodySchema>, { id: string }>(
  bodySchema,
  (actor, { search, source, change }, origin, { id }) =>
    changeChart(actor, { project: id, search }, source, change, origin),
);
