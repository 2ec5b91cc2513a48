import { workspacePage } from "@/app/page-guard";
import { ProjectPicker } from "@/components/projects/project-picker";
import { Screening } from "@/components/screening/screening";
import { ScreeningOrder } from "@/components/screening/screening-order";
import { LinkButton } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/notice";
import { specFromUrl, specHref } from "@/lib/query/search-url";
import { listProjects } from "@/lib/server/projects/list-projects";
import { getScreeningBatch } from "@/lib/server/results/get-screening";
import { getSubject } from "@/lib/server/subjects/get-subject";
import { recordSeenAction } from "../actions";
import { marksSource } from "../patent-marks";
import { chooseSetAction } from "../projects/[id]/relevance/actions";

export const metadata = { title: "Screening" };

export default workspacePage(async ({ actor, query }) => {
  const spec = specFromUrl(query);
  const offset = Number(query.get("from")?.match(/^\d{1,9}$/) ?? 0);
  const { label, total, patents } = await getScreeningBatch(
    actor,
    spec,
    offset,
    query.get("at") ?? undefined,
  );
  const source = await marksSource(actor, spec, patents);
  const subject = await getSubject(actor, spec.project);
  return (
    <div
      data-fills-screen
      className="mx-auto flex min-h-0 w-full max-w-[100rem] flex-1 flex-col gap-2 px-4 py-3"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <h1 className="min-w-0 flex-1 basis-56 truncate text-base font-semibold">Screening: {label}</h1>
        {spec.kind !== "sample" && <ScreeningOrder spec={spec} />}
        <ProjectPicker projects={await listProjects(actor)} current={spec.project} />
        <LinkButton href={specHref("/search", spec)}>Back to the list</LinkButton>
      </div>
      {patents.length > 0 ? (
        <Screening
          key={`${specHref("", spec)} ${patents[0].id}`}
          {...{ spec, offset, total, source }}
          batch={patents}
          chooseSet={chooseSetAction}
          charting={subject && { project: subject.projectId, search: spec.search }}
          recordView={recordSeenAction}
        />
      ) : (
        <EmptyState title="Nothing is left to screen">Go back to the list to change the search.</EmptyState>
      )}
    </div>
  );
});
