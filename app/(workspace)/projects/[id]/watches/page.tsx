import { workspacePage } from "@/app/page-guard";
import { ProjectFrame } from "@/components/projects/project-frame";
import { Card } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { NewWatchForm } from "@/components/watches/new-watch-form";
import { WatchTable } from "@/components/watches/watch-table";
import { describeProject } from "@/lib/server/projects/project-access";
import { listWatches, WATCHES_A_PAGE } from "@/lib/server/watches/list-watches";
import { createTypedWatchAction } from "../../../watches/actions";

export const metadata = { title: "Watches" };

export default workspacePage<{ id: string }>(async ({ actor, params: { id: projectId }, query }) => {
  const [project, page] = [await describeProject(actor, projectId), pageOf(query)];
  const { total, watches } = await listWatches(actor, { projectId, page });
  return (
    <ProjectFrame project={project} tab="watches">
      {total > 0 && (
        <Card>
          <WatchTable watches={watches} />
          <Pager
            page={page}
            pageSize={WATCHES_A_PAGE}
            total={total}
            href={`/projects/${projectId}/watches`}
          />
        </Card>
      )}
      <Card
        title={total > 0 ? "New watch" : "What should this project watch?"}
        description="Families that come to match from now on wait in the inbox until someone judges them. You can also choose Watch on a search, an owner, an inventor or a patent."
      >
        <NewWatchForm project={projectId} create={createTypedWatchAction} />
      </Card>
    </ProjectFrame>
  );
});
