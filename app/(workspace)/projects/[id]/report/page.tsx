import { workspacePage } from "@/app/page-guard";
import { LogTable } from "@/components/projects/log-table";
import { ProjectFrame } from "@/components/projects/project-frame";
import { ReportReferences } from "@/components/projects/report-references";
import { buttonClass, DownloadButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { PrintButton } from "@/components/ui/print-button";
import { formatCount, formatDay } from "@/lib/base/format";
import { reportOpening } from "@/lib/formats/write/project-report";
import { specHref } from "@/lib/query/search-url";
import { reportedCollections } from "@/lib/server/exports/export-project";
import { countLog, getLog } from "@/lib/server/projects/get-log";
import { getProject } from "@/lib/server/projects/get-project";
import { getScreeningStatement } from "@/lib/server/relevance/get-relevance";

export const metadata = { title: "Search report" };

const PAGE_SIZE = 100;

/** The references come first, and the log takes up the pages where they end. */
export default workspacePage<{ id: string }>(async ({ actor, params: { id }, query }) => {
  const page = pageOf(query);
  const offset = (page - 1) * PAGE_SIZE;
  const project = await getProject(actor, id, { offset, limit: PAGE_SIZE });
  const { counts, references } = project;
  const searches = await countLog(actor, id);
  const total = counts.all + searches;
  if (total === 0) {
    return (
      <ProjectFrame project={project} tab="report">
        <EmptyState title="Nothing to report yet">
          Search in this project. The report lists every search, and every reference with its verdicts and
          notes.
        </EmptyState>
      </ProjectFrame>
    );
  }
  const log = await getLog(actor, id, {
    offset: Math.max(0, offset - counts.all),
    limit: PAGE_SIZE - references.length,
  });
  const screening = page === 1 ? await getScreeningStatement(actor, id) : [];
  const collections = await reportedCollections(actor);
  return (
    <ProjectFrame project={project} tab="report">
      <div className="flex flex-wrap items-start gap-2">
        <p className="min-w-0 flex-1 basis-80">
          {reportOpening({ day: formatDay(new Date()), counts, searches, collections })}
          {total > PAGE_SIZE &&
            ` This is page ${formatCount(page)} of ${formatCount(Math.ceil(total / PAGE_SIZE))}.`}
        </p>
        <DownloadButton href={specHref("/api/exports/project", { project: project.id })}>
          Download as a spreadsheet
        </DownloadButton>
        {total > PAGE_SIZE ? (
          <a href={`/projects/${id}/print`} target="_blank" className={buttonClass()}>
            Open it whole, to print
          </a>
        ) : (
          <PrintButton />
        )}
      </div>
      {screening.length > 0 && (
        <Card title="What was read">
          {screening.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Card>
      )}
      <ReportReferences references={references} progress={counts.progress} project={id} />
      {log.length > 0 && (
        <Card title="Search log" description="Follow a search’s link to run it again, with its filters.">
          <LogTable log={log} />
        </Card>
      )}
      <Pager page={page} pageSize={PAGE_SIZE} total={total} href={`/projects/${id}/report`} />
    </ProjectFrame>
  );
});
