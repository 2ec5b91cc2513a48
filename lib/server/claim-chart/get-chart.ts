import { digest } from "@/lib/base/digest";
import { pause } from "@/lib/base/pause";
import type { Chart } from "@/lib/claim-chart/chart";
import type { Source } from "@/lib/claim-chart/mapping";
import { patentPlaces } from "@/lib/claim-chart/patent-places";
import type { Feature } from "@/lib/claim-chart/subject";
import { db } from "@/lib/db/client";
import { currentRevision } from "@/lib/db/patents";
import type { StoredPatent } from "@/lib/patent/record";
import { bestAmong } from "@/lib/prior-art/best-passages";
import { patentPassages } from "@/lib/prior-art/patent-passages";
import { type Actor, requirePerson } from "@/lib/server/access/actor";
import { namesOf } from "@/lib/server/accounts/user-names";
import { requireProject } from "@/lib/server/projects/project-access";
import { requireSubject } from "@/lib/server/subjects/get-subject";
import { chartedReferences, loadReference } from "./load-references";
import { sourceColumn } from "./source-column";

const SUGGESTIONS = 5;
/** In characters. What follows in so long a description is tables and sequence listings. */
const DESCRIPTION_READ = 750_000;

/** Differs after any change to the chart or to a patent, and costs next to nothing to ask for. */
export async function chartStamp(actor: Actor, projectId: string): Promise<string> {
  await requireProject(actor, projectId);
  const subject = await db().subject.findUnique({ where: { projectId }, select: { changes: true } });
  return digest(subject?.changes, await currentRevision());
}

async function openChart(actor: Actor, projectId: string): Promise<Omit<Chart, "references">> {
  requirePerson(actor);
  const { userId, role } = actor;
  // It is read first, so that what changes meanwhile is asked for again.
  const stamp = await chartStamp(actor, projectId);
  const viewer = { userId, name: (await namesOf([actor]))(userId), isLead: role === "lead" };
  return { subject: await requireSubject(actor, projectId), stamp, viewer };
}

export async function getChart(actor: Actor, projectId: string): Promise<Chart> {
  const chart = await openChart(actor, projectId);
  return { ...chart, references: await chartedReferences(actor, chart.subject) };
}

async function suggestionsIn(patent: StoredPatent, features: Feature[]): Promise<Chart["suggestions"]> {
  const passages = patentPassages({ ...patent, description: patent.description?.slice(0, DESCRIPTION_READ) });
  const places = patentPlaces(patent);
  const suggestions: Chart["suggestions"] = {};
  for (const feature of features) {
    await pause();
    suggestions[feature.id] = bestAmong(passages, feature, { top: SUGGESTIONS }).map(places.suggestion);
  }
  return suggestions;
}

/** The chart's column for one reference that is being read, with each feature's likely passages. */
export async function getReading(actor: Actor, projectId: string, source: Source): Promise<Chart> {
  const chart = await openChart(actor, projectId);
  const column = await sourceColumn(actor, projectId, source);
  const { reference, patent } = await loadReference(actor, chart.subject, column);
  const suggestions = patent && (await suggestionsIn(patent, chart.subject.features));
  return { ...chart, references: [reference], suggestions };
}
