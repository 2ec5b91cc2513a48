import { workspacePage } from "@/app/page-guard";
import { AssignmentList } from "@/components/judging/assignment-list";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { JobProgress } from "@/components/ui/job-progress";
import { TextLink } from "@/components/ui/link";
import { EmptyState, Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { formatCount, formatDay } from "@/lib/base/format";
import { listAssignments, listStudies } from "@/lib/server/studies/list-studies";
import { listPoolings } from "@/lib/server/studies/pooling-job";
import { Section } from "../recommendations/section";

export const metadata = { title: "Studies" };

export default workspacePage(async ({ actor }) => {
  const isLead = actor.role === "lead";
  const poolings = await listPoolings(actor);
  const studies = isLead ? await listStudies(actor) : [];
  const assignments = await listAssignments(actor);
  return (
    <Section tab="Studies">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <p className="min-w-0 flex-1 basis-80 text-muted">
          Judges grade the patents that several methods found, without knowing which found what. The report
          says which method to trust.
        </p>
        {isLead && (
          <LinkButton tone="primary" href="/studies/new">
            New study
          </LinkButton>
        )}
      </div>
      {poolings.map(({ id, name, error }) => (
        <Card key={id} title={name}>
          {error ? <Notice tone="danger">{error}</Notice> : <JobProgress id={id} cancellable />}
        </Card>
      ))}
      {studies.length > 0 && (
        <Card>
          <Table label="Studies" columns={["Study", "Methods", "Needs", "Answers", "Made", "State"]}>
            {studies.map(({ id, name, methods, needs, answered, assigned, createdAt, closed }) => (
              <tr key={id}>
                <th scope="row" className="min-w-40">
                  <TextLink href={`/studies/${id}`} className="font-medium">
                    {name}
                  </TextLink>
                </th>
                <td className="min-w-40">{methods.join(", ")}</td>
                <td>{needs}</td>
                <td className="whitespace-nowrap">
                  {formatCount(answered)} of {formatCount(assigned)}
                </td>
                <td className="whitespace-nowrap">{formatDay(createdAt)}</td>
                <td>
                  <Badge tone={closed ? "plain" : "good"}>{closed ? "Closed" : "Open"}</Badge>
                </td>
              </tr>
            ))}
          </Table>
        </Card>
      )}
      {assignments.length > 0 && (
        <>
          <h2 className="mt-2 text-base font-semibold">Your assignments</h2>
          <AssignmentList studies={assignments} />
        </>
      )}
      {poolings.length + studies.length + assignments.length === 0 && (
        <EmptyState title={isLead ? "No studies yet" : "Nothing to judge yet"}>
          {isLead
            ? "Choose New study, then pick some projects, watched searches or seed patents, the methods to compare, and the judges."
            : "A lead sets up studies. When one makes you a judge, it shows here."}
        </EmptyState>
      )}
    </Section>
  );
});
