import { workspacePage } from "@/app/page-guard";
import { LogTable } from "@/components/projects/log-table";
import { ProjectFrame } from "@/components/projects/project-frame";
import { QueryForm } from "@/components/search/query-form";
import { ActionButton } from "@/components/ui/action-button";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { countLog, getLog } from "@/lib/server/projects/get-log";
import { describeProject } from "@/lib/server/projects/project-access";
import { deleteLogLineAction } from "../../actions";

export const metadata = { title: "Search log" };

const LINES_A_PAGE = 50;

export default workspacePage<{ id: string }>(async ({ actor, params: { id: projectId }, query }) => {
  const project = await describeProject(actor, projectId);
  const page = pageOf(query);
  const lines = await countLog(actor, projectId);
  const log = await getLog(actor, projectId, {
    newestFirst: true,
    offset: (page - 1) * LINES_A_PAGE,
    limit: LINES_A_PAGE,
  });
  return (
    <ProjectFrame project={project} tab="log">
      {lines === 0 ? (
        <EmptyState title="No searches yet">
          Each search made in this project gets a number here, so that it can be combined with others, and
          repeated.
        </EmptyState>
      ) : (
        <Card title="Searches" description="Combine them by number, as in #1 AND #2, or #2 NOT #1.">
          <QueryForm spec={{ project: projectId }} placeholder="#1 AND #2" />
          <LogTable
            log={log}
            actions={({ id, ordinal, deletable }) =>
              deletable && (
                <ActionButton
                  small
                  tone="quiet"
                  aria-label={`Delete search #${ordinal}`}
                  action={deleteLogLineAction}
                  input={{ projectId, id }}
                  confirm={`Delete #${ordinal} from the log, with any text that was pasted for it? Searches that build on it can no longer be run.`}
                >
                  Delete
                </ActionButton>
              )
            }
          />
          <Pager page={page} pageSize={LINES_A_PAGE} total={lines} href={`/projects/${projectId}/log`} />
        </Card>
      )}
    </ProjectFrame>
  );
});
