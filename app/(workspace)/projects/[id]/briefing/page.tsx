import { changeBriefingAction, refreshBriefingAction } from "@/app/(workspace)/analysis/actions";
import { workspacePage } from "@/app/page-guard";
import { FieldQuery } from "@/components/analysis/field-query";
import { BriefingExportMenu } from "@/components/briefing/briefing-export-menu";
import { ProjectFrame } from "@/components/projects/project-frame";
import { ActionButton } from "@/components/ui/action-button";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { answersHref } from "@/lib/analysis/analysis-view";
import { counted } from "@/lib/base/format";
import { getBriefing } from "@/lib/server/briefing/get-briefing";
import { Item } from "./item";

export const metadata = { title: "Briefing" };

export default workspacePage<{ id: string }>(async ({ actor, params: { id } }) => {
  const { project, items, removed } = await getBriefing(actor, id);
  return (
    <ProjectFrame project={project} tab="briefing">
      {items.length === 0 ? (
        <Card
          title="No chart is pinned yet"
          description="Say what the field is, read the answers, and pin those that you want. They become slides here."
        >
          <FieldQuery spec={{ project: id }} />
          <p className="text-muted">
            Or{" "}
            <TextLink href={answersHref({ kind: "project", ref: id, project: id })} className="underline">
              analyse the project’s references
            </TextLink>
            , once you have screened some.
          </p>
        </Card>
      ) : (
        <div className="flex flex-wrap items-center gap-2">
          <p className="min-w-0 flex-1 basis-80 text-muted">
            {counted(items.length, "slide")}. Each keeps its figures until someone refreshes it.
          </p>
          <ActionButton action={refreshBriefingAction} input={{ project: id }} pendingLabel="Refreshing…">
            Refresh all
          </ActionButton>
          <BriefingExportMenu tone="primary" href={`/projects/${id}/briefing/export`} />
        </div>
      )}
      {removed.length > 0 && (
        <div className="flex flex-wrap items-center gap-2 text-xs text-muted">
          Removed today:
          {removed.map((item) => (
            <ActionButton
              key={item.id}
              small
              className="max-w-full"
              action={changeBriefingAction}
              input={{ project: id, id: item.id, change: { type: "restore" as const } }}
            >
              <span className="truncate">Put back “{item.title}”</span>
            </ActionButton>
          ))}
        </div>
      )}
      {items.length > 0 && (
        <ol aria-label="Slides" className="flex flex-col gap-4">
          {items.map((item) => (
            <Item key={item.id} project={id} item={item} />
          ))}
        </ol>
      )}
    </ProjectFrame>
  );
});
