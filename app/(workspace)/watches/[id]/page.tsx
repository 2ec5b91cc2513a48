import { workspacePage } from "@/app/page-guard";
import { RefreshOnReturn } from "@/components/outbox/refresh-on-return";
import { ActionButton } from "@/components/ui/action-button";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { ClearingList } from "@/components/watches/clearing-list";
import { StillChecking } from "@/components/watches/still-checking";
import { WatchCoverage } from "@/components/watches/watch-coverage";
import { newSearchId } from "@/lib/base/search-id";
import { CLEARINGS_A_PAGE, getWatch } from "@/lib/server/watches/get-watch";
import { watchHref } from "@/lib/watches/queue";
import { clearHitsAction, coverAllCollectionsAction, undoClearingAction } from "../actions";
import { Hits } from "./hits";
import { WatchSettings } from "./settings";

export const metadata = { title: "Watch" };

export default workspacePage<{ id: string }>(async ({ actor, params: { id }, query }) => {
  const clearingsPage = pageOf(query, "clearings");
  const watch = await getWatch(actor, id, clearingsPage);
  const { name, kind, project, round, counts, stopped, clearings, clearingCount } = watch;
  const showsCleared = query.get("show") === "cleared";
  const remedies = (
    <>
      <ActionButton small tone="primary" action={coverAllCollectionsAction} input={id}>
        Cover all collections
      </ActionButton>
      {counts.outside > 0 && (
        <ActionButton small action={clearHitsAction} input={{ id, round, state: "outside" }}>
          Clear these
        </ActionButton>
      )}
    </>
  );
  return (
    <Page
      title={<span className="wrap-anywhere">{name}</span>}
      description={
        <>
          {kind} · a watch of{" "}
          <TextLink href={`/projects/${project.id}/watches`} className="underline">
            {project.name}
          </TextLink>
        </>
      }
      actions={<WatchSettings watch={watch} />}
    >
      <RefreshOnReturn stamp={newSearchId()} />
      {stopped && (
        <Notice tone="warn">
          This watch is stopped, and is in nobody’s inbox. Resume it to find all that has come since.
        </Notice>
      )}
      <WatchCoverage watch={watch} remedies={remedies} />
      {watch.checking && <StillChecking />}
      <ClearingList clearings={showsCleared ? clearings : clearings.slice(0, 1)} undo={undoClearingAction} />
      {showsCleared && (
        <Pager
          label="Pages of clearings"
          page={clearingsPage}
          pageSize={CLEARINGS_A_PAGE}
          total={clearingCount}
          href={`${watchHref(id)}?show=cleared`}
          name="clearings"
        />
      )}
      <Hits actor={actor} watch={watch} query={query} />
    </Page>
  );
});
