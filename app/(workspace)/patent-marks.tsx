import { type ReactNode, Suspense } from "react";
import type { BulkSource } from "@/components/bulk/bulk-marking";
import { MarksPanel } from "@/components/projects/marks-panel";
import type { MarksSource } from "@/components/projects/use-marks";
import { GuessLine } from "@/components/relevance/guess-line";
import type { StoredPatent } from "@/lib/patent/record";
import type { MarksPlace } from "@/lib/projects/marks";
import type { Actor } from "@/lib/server/access/actor";
import { getMarks } from "@/lib/server/projects/get-marks";
import { listProjects } from "@/lib/server/projects/list-projects";
import { getGuess } from "@/lib/server/relevance/get-guesses";
import { pageActor } from "@/lib/server/web/page-actor";
import { markInBulkAction, undoBulkAction } from "./bulk-actions";
import { getMarksAction } from "./marks-actions";

/** What `useMarks` needs in order to show and change a project's marks on some patents. */
export async function marksSource(
  actor: Actor,
  { project, search }: MarksPlace,
  patents: { id: number }[],
): Promise<MarksSource> {
  const patentIds = patents.map(({ id }) => id);
  const initial = await getMarks(actor, project, patentIds);
  return { place: { project, search }, initial, load: getMarksAction };
}

export async function bulkSource(actor: Actor): Promise<BulkSource> {
  return { mark: markInBulkAction, undo: undoBulkAction, projects: await listProjects(actor) };
}

async function PatentGuess({
  patent,
  project,
}: {
  patent: StoredPatent;
  project?: string;
}): Promise<ReactNode> {
  const guess = await getGuess(await pageActor(), project, patent);
  return guess && <GuessLine guess={guess} />;
}

/** The bookmark, verdict, categories and notes of one patent, with a choice of project. */
export async function PatentMarks({
  patent,
  withGuess,
  ...asked
}: MarksPlace & { patent: StoredPatent; withGuess?: boolean }): Promise<ReactNode> {
  const actor = await pageActor();
  const projects = await listProjects(actor);
  // A colleague's link may name a project that this person cannot open.
  const project = projects.find(({ id }) => id === asked.project)?.id;
  const source = await marksSource(actor, { ...asked, project }, [patent]);
  return (
    <MarksPanel
      key={`${patent.id} ${project}`}
      patent={{ id: patent.id, number: patent.number }}
      source={source}
      projects={projects}
      guess={
        withGuess &&
        project === asked.project && (
          <Suspense>
            <PatentGuess patent={patent} project={project} />
          </Suspense>
        )
      }
    />
  );
}
