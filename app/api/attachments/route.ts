import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import { sourceInQuery, sourceSchema } from "@/lib/claim-chart/mapping";
import { announceAttachment, attachUpload } from "@/lib/server/attachments/attach-file";
import { listAttachments } from "@/lib/server/attachments/get-attachments";
import { requirePageTeam } from "@/lib/server/web/action";
import { outboxRoute } from "@/lib/server/web/outbox-route";
import { route } from "@/lib/server/web/route";

const targetSchema = z.object({ source: sourceSchema, project: z.string().max(100).optional() });

export const GET = route(async (actor, { query }) => {
  const target = { source: sourceInQuery(query), project: query.get("project") ?? undefined };
  return Response.json(await listAttachments(actor, parseInput(targetSchema, target)));
});

/** Announces a file, which is then sent as an upload. */
export const POST = outboxRoute(
  targetSchema.extend({
    name: z.string().trim().min(1).max(500),
    size: z.int().min(0),
    team: z.string().optional(),
  }),
  (actor, { name, size, team, ...target }) => {
    requirePageTeam(actor, team);
    return announceAttachment(actor, target, { name, size });
  },
);

export const PUT = outboxRoute(targetSchema.extend({ uploadId: z.string().max(100) }), (actor, input) =>
  attachUpload(actor, input, input.uploadId),
);
