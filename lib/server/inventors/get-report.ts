import { digest } from "@/lib/base/digest";
import { db, write } from "@/lib/db/client";
import { loadModel, modelStamp, saveModel } from "@/lib/db/fitted-models";
import { DEFAULT_VIEW } from "@/lib/inventors/dashboard-view";
import { enqueue } from "@/lib/jobs/queue";
import { type Actor, requireMember, type TeamActor } from "@/lib/server/access/actor";
import { REPORT_FORMAT, reportJob, type ReportSource, STORED_PREFIX } from "./jobs";
import { LARGE_FIELD } from "./load-field";
import { makeReport, type Report, type ReportName, type ReportRequest } from "./reports";
import type { SelectedField } from "./select-field";

/** The worker is making it. Ask again when the job ends. */
export interface Pending {
  jobId: string;
}

/** An import changes the revision all the time, so a report this fresh is shown although it has moved on. */
const FRESH_MS = 30_000;
/** The page reloads itself when a job ends, and must not start a cancelled or failed one again. */
const RETRY_AFTER_MS = 10_000;

/** One part of a dashboard: made at once where that is quick, else by the worker. */
export async function getReport<Name extends ReportName>(
  actor: Actor,
  selected: SelectedField,
  given: ReportRequest<Name>,
): Promise<Report<Name> | Pending> {
  requireMember(actor);
  if (given.name !== "topics" && selected.ids.length <= LARGE_FIELD)
    return makeReport(actor, selected, given);

  const request = essentials(given);
  const target = `${STORED_PREFIX}${selected.key} ${digest(request)}`;
  const stamp = await modelStamp<ReportSource>(target);
  const isCurrent =
    stamp?.builtFrom.format === REPORT_FORMAT &&
    (stamp.builtFrom.revision === selected.revision || Date.now() - stamp.builtFrom.madeAt < FRESH_MS);
  const stored = isCurrent ? await loadModel<ReportSource, Report<Name>>(target, stamp.version) : undefined;
  return stored?.value ?? { jobId: await startJob(actor, selected, request, target) };
}

/** Drops the state that a report does not depend on, so that changing it starts no new job. */
function essentials({ name, view, personId }: ReportRequest): ReportRequest {
  const { from, until, topics, prior } = view;
  if (name === "topics") return { name, view: { ...DEFAULT_VIEW, from, until, topics, prior } };
  return {
    name,
    personId,
    view: { ...view, tab: "overview", page: 1, filed: undefined, employer: undefined },
  };
}

async function startJob(
  { teamId, userId }: TeamActor,
  selected: SelectedField,
  request: ReportRequest,
  target: string,
): Promise<string> {
  const recently = new Date(Date.now() - RETRY_AFTER_MS);
  const started = await db().job.findFirst({
    where: {
      teamId,
      key: target,
      OR: [{ finishedAt: null }, { state: { not: "done" }, finishedAt: { gt: recently } }],
    },
    select: { id: true },
  });
  if (started) return started.id;
  const selection = STORED_PREFIX + selected.key;
  return write(async (tx) => {
    await saveModel(tx, { name: selection, teamId }, null, { ...selected, label: "" });
    return enqueue(reportJob, { selection, target, request }, { teamId, userId, key: target });
  });
}
