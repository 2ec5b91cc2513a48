import { workspacePage } from "@/app/page-guard";
import { AssignmentCard } from "@/components/inbox/assignment-progress";
import { QueueCount } from "@/components/inbox/queue-link";
import { Card, Page } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { WatchTable } from "@/components/watches/watch-table";
import { countedFamilies, formatDay } from "@/lib/base/format";
import { specHref } from "@/lib/query/search-url";
import { assignmentProgress, ASSIGNMENTS_A_PAGE, disputedQueues } from "@/lib/server/inbox/get-progress";
import { listWatches, WATCHES_A_PAGE } from "@/lib/server/watches/list-watches";
import { queueSpec } from "@/lib/watches/queue";
import { changeAssignmentAction } from "../inbox/actions";

export const metadata = { title: "Queues" };

const MOST_PROJECTS = 50;

export default workspacePage(async ({ actor, query }) => {
  const pages = { watches: pageOf(query, "watches"), assignments: pageOf(query, "assignments") };
  const href = specHref("/queues", {}, pages);
  const isLead = actor.role === "lead";
  const watched = await listWatches(actor, { page: pages.watches });
  const assigned = await assignmentProgress(actor, pages.assignments);
  const disputed = isLead ? await disputedQueues(actor) : [];
  return (
    <Page
      title="Queues"
      description="How far each has come, in the projects that you can open. It counts verdicts, and shows nobody’s history."
    >
      <Card
        title="Watches"
        description={
          watched.total === 0 &&
          "There are none yet. Choose Watch on a search, or open a project’s Watches tab."
        }
      >
        {watched.total > 0 && <WatchTable watches={watched.watches} namesProjects />}
        <Pager
          label="Pages of watches"
          page={pages.watches}
          pageSize={WATCHES_A_PAGE}
          total={watched.total}
          href={href}
          name="watches"
        />
      </Card>
      <Card
        title={isLead ? "Assignments" : "What you have assigned"}
        description={assigned.total === 0 && "Nothing yet. Choose Assign on a watch, a list or a selection."}
      >
        {assigned.total > 0 && (
          <ul aria-label="Assignments" className="-my-3 flex flex-col divide-y">
            {assigned.assignments.map((assignment) => (
              <AssignmentCard
                key={assignment.id}
                assignment={assignment}
                today={formatDay(new Date())}
                change={changeAssignmentAction}
              />
            ))}
          </ul>
        )}
        <Pager
          label="Pages of assignments"
          page={pages.assignments}
          pageSize={ASSIGNMENTS_A_PAGE}
          total={assigned.total}
          href={href}
          name="assignments"
        />
      </Card>
      {disputed.length > 0 && (
        <Card title="Disputed" description="Families on which colleagues’ verdicts differ.">
          <ul className="flex flex-col gap-1">
            {disputed.slice(0, MOST_PROJECTS).map(({ project: { id, name }, families }) => (
              <li key={id}>
                {name}:{" "}
                <QueueCount count={families} spec={queueSpec({ type: "disputed", id, part: "all" }, id)}>
                  {countedFamilies(families)}
                </QueueCount>
              </li>
            ))}
          </ul>
        </Card>
      )}
    </Page>
  );
});
