import { formatDay } from "@/lib/base/format";
import { chartDocument } from "@/lib/claim-chart/chart-document";
import type { Document } from "@/lib/documents/document";
import type { Actor } from "@/lib/server/access/actor";
import { titled } from "@/lib/server/briefing/export-briefing";
import { recordEvent } from "@/lib/server/events/record-event";
import { reportedCollections } from "@/lib/server/exports/export-project";
import { countLog, readLog } from "@/lib/server/projects/get-log";
import { requireProject } from "@/lib/server/projects/project-access";
import { getChart } from "./get-chart";
import { citedPictures } from "./region-pictures";

export async function exportChart(actor: Actor, projectId: string, isWorkbook: boolean): Promise<Document> {
  const { subject, references } = await getChart(actor, projectId);
  const { name } = await requireProject(actor, projectId);
  const patents = references.flatMap((reference) =>
    reference.source.type === "patent" ? reference.name : [],
  );
  await recordEvent(actor, {
    action: "export.report",
    project: projectId,
    patents,
    detail: { of: "claim chart" },
    once: JSON.stringify(["claim chart", projectId, patents]),
  });
  const report = {
    project: await titled(actor, name),
    subject,
    references,
    pictures: await citedPictures(
      projectId,
      references.flatMap(({ mappings }) => mappings),
    ),
    log: (await countLog(actor, projectId)) > 0 ? readLog(actor, projectId) : undefined,
    collections: await reportedCollections(actor),
    day: formatDay(Date.now()),
  };
  return chartDocument(report, isWorkbook);
}
