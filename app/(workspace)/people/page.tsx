import { workspacePage } from "@/app/page-guard";
import { PeopleDecisions } from "@/components/people/decision-list";
import { DoubtList } from "@/components/people/doubt-list";
import { DataFrame } from "@/components/shell/data-frame";
import { LinkButton } from "@/components/ui/button";
import { JobProgress } from "@/components/ui/job-progress";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { counted } from "@/lib/base/format";
import { specFromUrl, specHref } from "@/lib/query/search-url";
import { getDoubtQueue } from "@/lib/server/people/get-doubt-queue";
import { mergeAction, splitAction, undoDecisionAction } from "./actions";

export const metadata = { title: "Check names" };

export default workspacePage(async ({ actor, query }) => {
  const spec = specFromUrl(query);
  const { label, jobId, checked, doubts, decisions } = await getDoubtQueue(actor, spec);
  return (
    <DataFrame
      tab="Inventors’ names"
      isLead={actor.role === "lead"}
      title="Check names"
      description={`${label} · Your merges and splits apply to your team alone, and survive a re-import.`}
      actions={<LinkButton href={specHref("/inventors", spec)}>Show the ranking</LinkButton>}
    >
      {jobId ? (
        <JobProgress key={jobId} id={jobId} />
      ) : doubts.length > 0 ? (
        <Card
          title={counted(doubts.length, "doubtful case")}
          description={`Among the top ${counted(checked, "inventor")}, in the order of their rank.`}
        >
          <DoubtList doubts={doubts} merge={mergeAction} split={splitAction} />
        </Card>
      ) : (
        <EmptyState
          title={
            checked > 0 ? `No doubts about the top ${counted(checked, "inventor")}` : "No inventors to check"
          }
        >
          {checked > 0
            ? "To merge or split anyone else, open their page from the ranking."
            : "Import patents that name their inventors, or rank a wider field."}
        </EmptyState>
      )}
      {decisions.length > 0 && (
        <Card title="Your team’s decisions">
          <PeopleDecisions decisions={decisions} undo={undoDecisionAction} />
        </Card>
      )}
    </DataFrame>
  );
});
