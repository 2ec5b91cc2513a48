import { workspacePage } from "@/app/page-guard";
import { ChartView } from "@/components/claim-chart/chart-view";
import { PaperFields } from "@/components/claim-chart/paper-fields";
import { FindLinks } from "@/components/prior-art/find-links";
import { ProjectFrame } from "@/components/projects/project-frame";
import { ActionForm } from "@/components/ui/action-form";
import { buttonClass, LinkButton } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { Input } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/notice";
import { CHART_FORMATS, paperHref } from "@/lib/claim-chart/chart";
import { CUT_OFF_NOTES, subjectTitle } from "@/lib/claim-chart/subject";
import { DOCUMENT_FORMATS } from "@/lib/documents/formats";
import { getChart } from "@/lib/server/claim-chart/get-chart";
import { papersOffChart } from "@/lib/server/claim-chart/papers";
import { describeProject } from "@/lib/server/projects/project-access";
import { getSubject } from "@/lib/server/subjects/get-subject";
import { addReferenceAction, savePaperAction } from "../../chart-actions";

export const metadata = { title: "Claim chart" };

export default workspacePage<{ id: string }>(async ({ actor, params: { id } }) => {
  const project = await describeProject(actor, id);
  const subject = await getSubject(actor, id);
  if (!subject) {
    return (
      <ProjectFrame project={project} tab="chart">
        <EmptyState
          title="A chart needs a subject"
          actions={
            <LinkButton tone="primary" href={`/projects/${id}/subject`}>
              Set the subject
            </LinkButton>
          }
        >
          Give this project a claim or an invention. Its features become the rows of the chart.
        </EmptyState>
      </ProjectFrame>
    );
  }
  const offChart = await papersOffChart(actor, id);
  return (
    <ProjectFrame project={project} tab="chart" wide>
      <div className="flex flex-wrap items-start gap-2">
        <div className="min-w-0 flex-1 basis-72">
          <h2 className="text-base font-semibold">{subjectTitle(subject)}</h2>
          <p className={subject.cutOffBasis === "publication" ? "text-warn" : "text-muted"}>
            Cut-off date {subject.cutOff}: {CUT_OFF_NOTES[subject.cutOffBasis]}.
          </p>
        </div>
        {CHART_FORMATS.map((format) => (
          <a
            key={format}
            href={`/projects/${id}/chart/export?format=${format}`}
            {...(format === "html" ? { target: "_blank" } : { download: true })}
            className={buttonClass()}
          >
            {DOCUMENT_FORMATS[format].label}
          </a>
        ))}
      </div>
      <FindLinks subject={subject} />
      <ChartView initial={await getChart(actor, id)} />
      <div className="flex flex-wrap items-start gap-2">
        <ActionForm action={addReferenceAction} submitLabel="Add to the chart" inline reset>
          <input type="hidden" name="project" value={id} />
          <Input name="number" aria-label="Publication number" placeholder="Publication number" required />
        </ActionForm>
        <DialogButton label="Add a paper or datasheet" title="Add a paper or datasheet">
          <ActionForm action={savePaperAction} submitLabel="Add it">
            <PaperFields project={id} />
          </ActionForm>
        </DialogButton>
      </div>
      {offChart.length > 0 && (
        <p className="flex flex-wrap gap-x-3 text-xs text-muted">
          Papers off the chart:
          {offChart.map((paper) => (
            <TextLink key={paper.id} href={paperHref(id, paper.id)}>
              {paper.title}
            </TextLink>
          ))}
        </p>
      )}
    </ProjectFrame>
  );
});
