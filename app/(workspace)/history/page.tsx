import { workspacePage } from "@/app/page-guard";
import { HistoryTable } from "@/components/history/history-table";
import { ActionButton } from "@/components/ui/action-button";
import { DownloadButton, LinkButton } from "@/components/ui/button";
import { EmptyState, Notice } from "@/components/ui/notice";
import { Card, Page } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { getViewer } from "@/lib/server/accounts/get-viewer";
import { ownHistory } from "@/lib/server/events/own-history";
import { installSettings } from "@/lib/server/settings/install-settings";
import { deleteHistoryAction, pauseRecordingAction } from "./actions";

export const metadata = { title: "My history" };

const PAGE_SIZE = 100;

export default workspacePage(async ({ actor, query }) => {
  const page = pageOf(query);
  const { total, events } = await ownHistory(actor, (page - 1) * PAGE_SIZE, PAGE_SIZE);
  const { recordingPaused } = await getViewer(actor);
  const { retentionDays } = await installSettings();
  const kept = retentionDays ? ` It is kept for ${retentionDays} days.` : "";
  return (
    <Page
      title="My history"
      description={`What you did in this team, which its recommendations learn from. No lead or colleague can see it.${kept}`}
      actions={
        <>
          <ActionButton action={pauseRecordingAction} input={!recordingPaused}>
            {recordingPaused ? "Resume recording" : "Pause recording"}
          </ActionButton>
          <DownloadButton href="/api/history">Export</DownloadButton>
          <ActionButton
            tone="danger"
            action={deleteHistoryAction}
            input={{}}
            confirm="Delete your whole history in this team? Your bookmarks stay. This cannot be undone."
          >
            Delete all
          </ActionButton>
        </>
      }
    >
      {recordingPaused && (
        <Notice tone="warn">
          Recording is paused. Your searches, your reading and the texts that you paste are not stored, and go
          into no project’s log. Results are not marked as read, and your history is left out of the team’s
          recommendations. Only what you make is kept: marks, watches and lists of numbers.
        </Notice>
      )}
      {total === 0 ? (
        <EmptyState title="Nothing is recorded" actions={<LinkButton href="/search">Search</LinkButton>}>
          Your searches, and the patents that you open, bookmark, chart or export, will be listed here.
        </EmptyState>
      ) : (
        <Card>
          <HistoryTable events={events} deleteEvent={deleteHistoryAction} />
          <Pager page={page} pageSize={PAGE_SIZE} total={total} href="/history" />
        </Card>
      )}
    </Page>
  );
});
