import { workspacePage } from "@/app/page-guard";
import { ProjectFrame } from "@/components/projects/project-frame";
import { ReferenceFilters } from "@/components/projects/reference-filters";
import { ResultList } from "@/components/search/result-list";
import { SetActions } from "@/components/search/set-actions";
import { EmptyState } from "@/components/ui/notice";
import { Pager, pageOf } from "@/components/ui/pager";
import { meetsFilter, type ReferenceFilter } from "@/lib/projects/project-view";
import { resultRow } from "@/lib/query/result-row";
import { specFromUrl, specHref } from "@/lib/query/search-url";
import { getProject } from "@/lib/server/projects/get-project";
import { installSettings } from "@/lib/server/settings/install-settings";
import { marksSource } from "../../patent-marks";
import { Recommendations } from "../../recommendations/panel";
import { keepSelectionAction } from "../../search/actions";

export const metadata = { title: "Project" };

const PAGE_SIZE = 50;

export default workspacePage<{ id: string }>(async ({ actor, params, query }) => {
  const project = await getProject(actor, params.id);
  const { standing, tag } = specFromUrl(query);
  const chosen = { standing, tag };
  const references = project.references.filter(({ marks }) => meetsFilter(marks, chosen));
  const page = pageOf(query);
  const rows = references
    .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    .map(({ patent }) => resultRow(patent, (text) => [{ text }]));
  const place = { project: project.id };
  const source = await marksSource(
    actor,
    place,
    rows.map(({ id }) => id),
  );
  const { remoteImages } = await installSettings();
  const href = (state: ReferenceFilter & { page?: number }): string =>
    specHref(`/projects/${project.id}`, {}, state);
  if (project.references.length === 0) {
    return (
      <ProjectFrame project={project} tab="references">
        <EmptyState title="No references yet">
          Search in this project. What anyone bookmarks or gives a verdict there is gathered here.
        </EmptyState>
      </ProjectFrame>
    );
  }
  return (
    <ProjectFrame project={project} tab="references">
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_19rem]">
        <div className="flex min-w-0 flex-col gap-3">
          <ReferenceFilters references={project.references} chosen={chosen} href={href} />
          <div className="flex flex-wrap items-center justify-end gap-1.5">
            <span className="text-xs text-muted">
              {standing || tag ? "With these:" : "With all but the rejected:"}
            </span>
            <SetActions spec={{ ...place, ...chosen, kind: "project", ref: project.id, families: false }} />
          </div>
          {rows.length > 0 && (
            <ResultList
              {...{ rows, source, remoteImages }}
              spec={place}
              keepSelection={keepSelectionAction}
            />
          )}
          <Pager
            page={page}
            pageSize={PAGE_SIZE}
            total={references.length}
            href={(target) => href({ ...chosen, page: target })}
          />
        </div>
        <Recommendations context={{ kind: "project", projectId: project.id }} />
      </div>
    </ProjectFrame>
  );
});
