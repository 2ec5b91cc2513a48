import { workspacePage } from "@/app/page-guard";
import { BulkMarking } from "@/components/bulk/bulk-marking";
import { ProjectFrame } from "@/components/projects/project-frame";
import { ReferenceFilters } from "@/components/projects/reference-filters";
import { RemovedReferences } from "@/components/projects/removed-references";
import { ResultList } from "@/components/search/result-list";
import { SetActions } from "@/components/search/set-actions";
import { EmptyState } from "@/components/ui/notice";
import { Pager, pageOf } from "@/components/ui/pager";
import type { Highlighter } from "@/lib/query/highlight";
import { resultRow } from "@/lib/query/result-row";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specFromUrl, specHref } from "@/lib/query/search-url";
import { TABLE_ROWS_A_PAGE } from "@/lib/query/table-columns";
import { tableRows } from "@/lib/server/coding/table-rows";
import { getProject } from "@/lib/server/projects/get-project";
import { installSettings } from "@/lib/server/settings/install-settings";
import { bulkSource, marksSource } from "../../patent-marks";
import { Recommendations } from "../../recommendations/panel";
import { keepSelectionAction } from "../../search/actions";
import { countReferencesAction } from "../actions";

export const metadata = { title: "Project" };

const PAGE_SIZE = 50;
const plain: Highlighter = (text) => [{ text }];

export default workspacePage<{ id: string }>(async ({ actor, params, query }) => {
  const { standing, tag, table } = specFromUrl(query);
  const chosen = { standing, tag, table };
  const pageSize = table ? TABLE_ROWS_A_PAGE : PAGE_SIZE;
  const page = pageOf(query);
  const project = await getProject(actor, params.id, {
    ...chosen,
    offset: (page - 1) * pageSize,
    limit: pageSize,
  });
  const patents = project.references.flatMap(({ patent }) => patent ?? []);
  const rows = table
    ? await tableRows(actor, { table, project: project.id }, patents, plain)
    : patents.map((patent) => resultRow(patent, plain));
  const removed = project.references.flatMap(({ id, number, patent }) => (patent ? [] : { id, number }));
  const place = { project: project.id };
  const { remoteImages } = await installSettings();
  // The set of a project leaves out the rejected, and its whole list does not.
  const listed: Partial<SearchSpec> =
    standing || tag
      ? { ...place, standing, tag, kind: "project", ref: project.id }
      : { ...place, text: "verdict:(* OR open)", dates: "any" };
  const bulk = await bulkSource(actor);
  if (project.counts.all === 0) {
    return (
      <ProjectFrame project={project} tab="references">
        <BulkMarking source={bulk}>
          <EmptyState title="No references yet">
            Search in this project. What anyone bookmarks or gives a verdict there is gathered here.
          </EmptyState>
        </BulkMarking>
      </ProjectFrame>
    );
  }
  return (
    <ProjectFrame project={project} tab="references" wide={Boolean(table)}>
      <BulkMarking source={bulk}>
        <div
          className={`grid grid-cols-1 items-start gap-4 ${table ? "" : "lg:grid-cols-[minmax(0,1fr)_19rem]"}`}
        >
          <div className="flex min-w-0 flex-col gap-3">
            <ReferenceFilters
              project={project.id}
              counts={project.counts}
              chosen={chosen}
              recount={countReferencesAction}
            />
            <div className="flex flex-wrap items-center justify-end gap-1.5">
              <span className="text-xs text-muted">
                {standing || tag ? "With these:" : "With all but the rejected:"}
              </span>
              <SetActions spec={{ ...place, ...chosen, kind: "project", ref: project.id, families: false }} />
            </div>
            {rows.length > 0 && (
              <ResultList
                {...{ rows, remoteImages }}
                source={await marksSource(actor, place, rows)}
                spec={{ ...place, table }}
                whole={{ spec: listed, total: project.total }}
                keepSelection={keepSelectionAction}
              />
            )}
            {removed.length > 0 && (
              <RemovedReferences patents={removed} source={await marksSource(actor, place, removed)} />
            )}
            <Pager
              page={page}
              pageSize={pageSize}
              total={project.total}
              href={specHref(`/projects/${project.id}`, chosen)}
            />
          </div>
          <Recommendations context={{ kind: "project", projectId: project.id }} />
        </div>
      </BulkMarking>
    </ProjectFrame>
  );
});
