import { viewSchema } from "@/lib/analysis/analysis-view";
import { briefingDocument } from "@/lib/analysis/briefing/briefing-document";
import { FINDING_NAMES, questionOf } from "@/lib/analysis/briefing/finding";
import { AppError } from "@/lib/base/app-error";
import { formatDay } from "@/lib/base/format";
import { db } from "@/lib/db/client";
import type { Document } from "@/lib/documents/document";
import { cutToWidth } from "@/lib/documents/text-width";
import { isEverything, type SearchSpec } from "@/lib/query/search-spec";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { visibleCollections } from "@/lib/server/access/scope-of";
import { recordEvent } from "@/lib/server/events/record-event";
import { computeFigures } from "./compute-figures";
import { getBriefing } from "./get-briefing";
import { sourcesOf } from "./pin-charts";

export async function titled({ teamId }: Actor, name: string): Promise<string> {
  const { fictional } = await db().team.findUniqueOrThrow({ where: { id: teamId ?? "" } });
  return fictional ? `${name} (fictional demo data)` : name;
}

/** A project's briefing as it stands, with the figures that it has kept. */
export async function exportBriefing(actor: Actor, projectId: string): Promise<Document> {
  requirePerson(actor);
  const { project, items } = await getBriefing(actor, projectId);
  const shown = items.flatMap(({ figures, ...item }) => (figures ? { ...item, figures } : []));
  if (shown.length === 0)
    throw new AppError("invalid", "This briefing has no figures. Pin a chart to it, or refresh it.");
  await recordEvent(actor, {
    action: "export.report",
    project: projectId,
    once: `briefing ${projectId}`,
    detail: { of: "briefing" },
  });
  return briefingDocument(await titled(actor, project.name), shown);
}

/** A set's answers as they are today, with no project. */
export async function exportAnswers(actor: Actor, spec: SearchSpec): Promise<Document> {
  requirePerson(actor);
  const results = await computeFigures(actor, sourcesOf(spec, viewSchema.parse({ view: "answers" })));
  const found = results.filter((result) => "figures" in result);
  const unanswered = results.flatMap((result, index) =>
    "missing" in result ? `${questionOf(FINDING_NAMES[index])} ${result.missing}` : [],
  );
  if (found.length === 0)
    throw new AppError("invalid", "This set answers none of the questions. Widen the search.");
  const [{ numbers: patents, figures, collections }] = found;
  const { search, project } = spec;
  await recordEvent(actor, {
    action: "export.report",
    search,
    project,
    patents,
    once: JSON.stringify(patents),
    detail: { of: "briefing" },
  });
  const names = (await visibleCollections(actor))
    .filter(({ id }) => collections.includes(id))
    .map(({ name }) => name);
  const name = isEverything({ ...spec, filters: {} }) ? names.join(", ") : figures.basis.label;
  const unwritten = { day: formatDay(Date.now()), written: { title: "", sentence: "" }, outdated: false };
  const items = found.map((result) => ({ ...unwritten, figures: result.figures }));
  return briefingDocument(await titled(actor, cutToWidth(name.replace(/\s+/g, " "), 45)), items, [
    ...new Set(unanswered),
  ]);
}
