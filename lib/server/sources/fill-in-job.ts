import { z } from "zod";
import type { FillInReport } from "@/lib/base/fill-in-report";
import { AppError } from "@/lib/base/app-error";
import { counted } from "@/lib/base/format";
import { readSetting } from "@/lib/db/settings";
import type { AcceptedRow } from "@/lib/formats/source";
import { defineJob, type JobContext } from "@/lib/jobs/definition";
import { numbersFit } from "@/lib/patent/match-number";
import { numberBase } from "@/lib/patent/number";
import { operator } from "@/lib/server/access/actor";
import { type Destination, destinationSchema } from "@/lib/server/imports/destination";
import { importRows } from "@/lib/server/imports/import-rows";
import { settlePatents } from "@/lib/server/imports/settle-patents";
import { findPatent } from "@/lib/server/patents/find-patents";
import { OPS_BATCH_SIZE, OpsClient } from "@/lib/sources/ops-client";
import { fillInDrawings } from "./fill-in-drawings";
import { lackingTexts, rowsIn, withTexts } from "./fill-in-texts";
import { requireKeys, type SourceKeys } from "./source-keys";
import { opsSetting } from "./source-settings";

export async function requireOps(): Promise<SourceKeys<"ops">> {
  const settings = await readSetting(opsSetting);
  if (!settings.enabled)
    throw new AppError(
      "unavailable",
      "Filling in from the EPO is off. An admin can turn it on under Sources.",
    );
  return requireKeys("ops");
}

async function documentsIn(xml: string): Promise<AcceptedRow[]> {
  return (await rowsIn(xml)).filter(
    ({ record }) => record.title ?? record.abstract ?? record.publicationDate,
  );
}

const answers = (number: string, { record }: AcceptedRow): boolean =>
  numberBase(number) === numberBase(record.number) && numbersFit(number, record.number);

/** Japan and others give one serial to an application, a grant and a utility model that have nothing in common. */
const isOneInvention = (rows: AcceptedRow[]): boolean =>
  new Set(rows.flatMap(({ record }) => record.familyId ?? [])).size <= 1;

/** Texts and drawings take requests for each publication, so they follow once every record has its quick answer. */
async function fillInWhole(
  client: OpsClient,
  rows: AcceptedRow[],
  { destination, drawings }: { destination: Destination; drawings?: boolean },
  job: JobContext,
): Promise<Required<Pick<FillInReport, "texts" | "drawings" | "withoutTexts" | "withoutDrawings">>> {
  const report = { texts: 0, drawings: 0, withoutTexts: [] as string[], withoutDrawings: [] as string[] };
  const { teamId } = destination;
  for (const [done, row] of rows.entries()) {
    const label = `Fetching claims${drawings ? ", descriptions and drawings" : " and descriptions"}`;
    await job.progress({ label, done, total: rows.length });
    await requireOps();
    const { number } = row.record;
    const patent = await findPatent(operator(teamId), number, { longText: true });
    if (!patent) continue;
    const lacking = lackingTexts(patent);
    const fuller = await withTexts(client, row, lacking);
    if (fuller) {
      await importRows(destination, [[fuller]]);
      report.texts++;
    }
    if (lacking.some((part) => !fuller?.record[part])) report.withoutTexts.push(number);
    if (!drawings || !teamId) continue;
    const outcome = await fillInDrawings(client, { ...destination, teamId }, patent, number);
    if (outcome === "added") report.drawings++;
    if (outcome === "none") report.withoutDrawings.push(number);
  }
  return report;
}

/** Stores each answer as it comes, so that a spent quota or a cancellation loses nothing. */
export const fillInJob = defineJob({
  kind: "fill-in",
  payload: z.object({
    numbers: z.array(z.string()),
    destination: destinationSchema,
    drawings: z.boolean().optional(),
  }),
  // The EPO's limits are per key, and the install has one.
  exclusive: true,
  async run({ numbers, destination, drawings }, job): Promise<FillInReport> {
    const client = new OpsClient(await requireOps(), job.signal);
    const unknown = new Set(numbers);
    const ambiguous: string[] = [];
    const known = new Map<string, AcceptedRow>();
    let improved = 0;
    try {
      for (let done = 0; done < numbers.length; done += OPS_BATCH_SIZE) {
        await job.progress({
          label: `Asking the EPO about ${counted(numbers.length, "number")}`,
          done,
          total: numbers.length,
        });
        await requireOps();
        const batch = numbers.slice(done, done + OPS_BATCH_SIZE);
        for await (const texts of client.biblio(batch)) {
          const documents = (await Promise.all(texts.map(documentsIn))).flat();
          const rows: AcceptedRow[] = [];
          for (const number of batch) {
            const own = documents.filter((row) => answers(number, row));
            if (own.length > 0) unknown.delete(number);
            if (isOneInvention(own)) rows.push(...own);
            else ambiguous.push(number);
          }
          const { added, updated } = await importRows(destination, [[...new Set(rows)]]);
          improved += added + updated;
          for (const row of rows) known.set(row.record.number, row);
        }
      }
      const whole = await fillInWhole(client, [...known.values()], { destination, drawings }, job);
      return { asked: numbers.length, improved, unknown: [...unknown], ambiguous, ...whole };
    } finally {
      await settlePatents();
    }
  },
});
