import { workspacePage } from "@/app/page-guard";
import { FirstFile } from "@/components/import/first-file";
import { AssignmentList } from "@/components/judging/assignment-list";
import { ProjectList } from "@/components/projects/project-list";
import { QueryForm } from "@/components/search/query-form";
import { SearchProject } from "@/components/search/search-project";
import { DemoTour } from "@/components/shell/demo-tour";
import { OpenDemo } from "@/components/shell/open-demo";
import { LinkButton } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { Card, Page } from "@/components/ui/page";
import { counted } from "@/lib/base/format";
import { getViewer } from "@/lib/server/accounts/get-viewer";
import { listCollections } from "@/lib/server/collections/list-collections";
import { summariseProjects } from "@/lib/server/projects/list-projects";
import { listAssignments } from "@/lib/server/studies/list-studies";
import { openDemoAction } from "./demo-actions";
import { Inbox } from "./inbox/inbox";
import { Recommendations } from "./recommendations/panel";
import { searchProject } from "./search/search-project";

export default workspacePage(async ({ actor, query }) => {
  const { team, role } = await getViewer(actor);
  const collections = (await listCollections(actor)).filter(({ patents }) => patents > 0);
  if (collections.length === 0) {
    return (
      <Page
        title="Welcome to Claimtrail"
        description="It searches the patents that you bring to it. There are none yet."
      >
        <div className="grid gap-4 sm:grid-cols-2">
          <Card title="Import your patents">
            <p className="flex-1 text-muted">
              Drop in an export from Lens, Google Patents, Espacenet or another service, or a bulk file from
              the USPTO. It stays private to {team?.name}.
            </p>
            <LinkButton tone="primary" href="/import">
              Import a file
            </LinkButton>
          </Card>
          <Card title="No file at hand?">
            <p className="flex-1 text-muted">
              Look round a fictional field of about 2,000 solar patents, with a simulated team of 20. It is a
              team of its own, and one click removes it.
            </p>
            <OpenDemo open={openDemoAction} />
          </Card>
        </div>
        <FirstFile />
        {role === "lead" && (
          <p className="text-muted">
            Recommendations get better with a team. <TextLink href="/team">Invite your colleagues</TextLink>.
          </p>
        )}
      </Page>
    );
  }
  const studies = (await listAssignments(actor)).filter(
    ({ closed, answered, assigned }) => !closed && answered < assigned,
  );
  const { project, projects } = await searchProject(actor, query);
  return (
    <Page
      title="Inbox"
      actions={<SearchProject projects={projects} project={project} />}
      description={`Search ${counted(collections.length, "collection")}: ${collections
        .slice(0, 5)
        .map(({ name }) => name)
        .join(", ")}${collections.length > 5 ? " and more" : ""}.`}
    >
      <QueryForm spec={{ project }} autoFocus />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <div className="flex min-w-0 flex-col gap-4">
          <Inbox actor={actor} query={query} />
          {studies.length > 0 && (
            <section className="flex flex-col gap-2">
              <h2 className="text-base font-semibold">Studies to judge</h2>
              <AssignmentList studies={studies} />
            </section>
          )}
        </div>
        <div className="flex min-w-0 flex-col gap-4">
          {team?.fictional && <DemoTour />}
          <Card
            title="Projects"
            actions={
              <LinkButton small href="/projects">
                New project
              </LinkButton>
            }
          >
            <ProjectList projects={await summariseProjects(actor)} />
          </Card>
          <Recommendations context={{ kind: "home" }} top={6} />
        </div>
      </div>
    </Page>
  );
});
