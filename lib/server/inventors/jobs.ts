import { HOUR_MS } from "@/lib/base/time";
import { write } from "@/lib/db/client";
import { loadModel, modelStamp, saveModel } from "@/lib/db/fitted-models";
import { defineJob, type JobDefinition } from "@/lib/jobs/definition";
import { operator } from "@/lib/server/access/actor";
import { makeReport, type ReportRequest } from "./reports";
import type { SelectedField } from "./select-field";

/** Begins the name of everything that dashboards store. */
export const STORED_PREFIX = "inventors ";

/** Raise it whenever a report's shape or meaning changes. One stored in another format is made again. */
export const REPORT_FORMAT = 1;

/** What a stored report was made from. */
export interface ReportSource {
  /** Absent from those of version 0.1.0. */
  format?: number;
  revision: number;
  madeAt: number;
}

interface ReportPayload {
  /** The names of the stored selection and of the report to store. A job's row thus holds no query. */
  selection: string;
  target: string;
  request: ReportRequest;
}

export const reportJob = defineJob({
  kind: "inventor-report",
  async run({ selection, target, request }: ReportPayload, { teamId, progress }): Promise<void> {
    const stamp = await modelStamp(selection);
    const selected = stamp && (await loadModel<null, SelectedField>(selection, stamp.version))?.value;
    // The page that is waiting will ask again.
    if (!selected) return;
    const report = await makeReport(operator(teamId), selected, request, progress);
    const source: ReportSource = { format: REPORT_FORMAT, revision: selected.revision, madeAt: Date.now() };
    await write((tx) => saveModel(tx, { name: target, teamId }, source, report));
  },
});

const sweepReports = defineJob({
  kind: "inventor-report-sweep",
  everyMs: HOUR_MS,
  async run(): Promise<void> {
    const where = {
      name: { startsWith: STORED_PREFIX },
      fittedAt: { lt: new Date(Date.now() - 24 * HOUR_MS) },
    };
    await write((tx) => tx.fittedModel.deleteMany({ where }));
  },
});

export const jobs: JobDefinition[] = [reportJob, sweepReports];
