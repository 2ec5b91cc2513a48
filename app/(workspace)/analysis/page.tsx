import type { ReactNode } from "react";
import { workspacePage } from "@/app/page-guard";
import { ChartView } from "@/components/analysis/chart-view";
import { FieldQuery } from "@/components/analysis/field-query";
import { QualityView } from "@/components/analysis/quality-view";
import { BriefingExportMenu } from "@/components/briefing/briefing-export-menu";
import { PinButton, type Pinning } from "@/components/briefing/pin-button";
import { ExportMenu } from "@/components/patent/export-menu";
import { QueryError } from "@/components/search/query-error";
import { LinkButton } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { TextLink } from "@/components/ui/link";
import { EmptyState, Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Problem } from "@/components/ui/problem";
import { Tabs } from "@/components/ui/tabs";
import { analysisHref, type AnalysisView, viewFromUrl } from "@/lib/analysis/analysis-view";
import { counted, countedFamilies } from "@/lib/base/format";
import { attempt } from "@/lib/base/result";
import { choiceFromUrl } from "@/lib/map/map-view";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specFromUrl, specHref } from "@/lib/query/search-url";
import type { Actor } from "@/lib/server/access/actor";
import type { SetSummary } from "@/lib/server/analysis/analysed-set";
import { assessQuality } from "@/lib/server/analysis/assess-quality";
import { chartPatents } from "@/lib/server/analysis/chart-patents";
import { openLandscape } from "@/lib/server/briefing/open-landscape";
import { pinTargets } from "@/lib/server/briefing/pin-charts";
import { openMap } from "@/lib/server/map/open-map";
import { subjectLimit } from "@/lib/server/subjects/subject-limit";
import { Record } from "../record";
import { NameButton } from "../search/name-button";
import { pinChartsAction } from "./actions";
import { Answers } from "./answers";
import { MapView } from "./map";

export const metadata = { title: "Landscape" };

const VIEWS = {
  answers: { label: "Answers", action: "analysis.answers" },
  map: { label: "Map", action: "analysis.map" },
  "2d": { label: "Two dimensions", action: "analysis.chart2d" },
  "3d": { label: "Three dimensions", action: "analysis.chart3d" },
  quality: { label: "Quality", action: "analysis.quality" },
} as const;

async function analyse(
  actor: Actor,
  spec: SearchSpec,
  view: AnalysisView,
  pinning: Pinning,
  query: URLSearchParams,
): Promise<SetSummary & { shown: ReactNode; by?: string }> {
  if (view.view === "answers") {
    const open = await openLandscape(actor, spec);
    return { ...open.set.summary, shown: <Answers open={open} pinning={pinning} /> };
  }
  if (view.view === "map") {
    const request = { spec, colour: view.colour, choice: choiceFromUrl(query) };
    const open = await openMap(actor, spec, view.colour);
    return {
      ...open.set.summary,
      shown: <MapView {...{ actor, open, request }} projects={pinning.targets} />,
    };
  }
  if (view.view === "quality") {
    const assessment = await assessQuality(actor, spec, view);
    return { ...assessment, shown: <QualityView spec={spec} view={view} assessment={assessment} /> };
  }
  const { chart, ...summary } = await chartPatents(actor, spec, view);
  const by = chart.axes.map(({ attribute }) => attribute).join(", ");
  return { ...summary, by, shown: <ChartView spec={spec} view={view} chart={chart} total={summary.total} /> };
}

export default workspacePage(async ({ actor, query }) => {
  const spec = specFromUrl(query);
  const view = viewFromUrl(query);
  const pinning = { targets: await pinTargets(actor, spec, view), action: pinChartsAction };
  const analysed = await attempt(() => analyse(actor, spec, view, pinning, query));
  const queryForm = <FieldQuery key={spec.text} spec={spec} />;
  if (!analysed.ok) {
    if (analysed.position === undefined) return <Problem {...analysed} />;
    return (
      <Page title="Landscape">
        {queryForm}
        <QueryError text={spec.text} failure={analysed} />
      </Page>
    );
  }
  const { label, total, numbers, shown, by } = analysed.value;
  const { words: dateLimit } = await subjectLimit(actor, spec);
  const isAnswers = view.view === "answers";
  const address = analysisHref(spec, { ...view, finding: undefined });
  const size =
    spec.families || isAnswers || view.view === "map"
      ? countedFamilies(total)
      : counted(total, "publication");
  const isNarrowed =
    Object.keys({ ...spec.filters, ...spec.coded }).length > 0 ||
    spec.hideRead ||
    spec.hideDecided ||
    spec.since !== undefined;
  const results = <LinkButton href={specHref("/search", spec)}>Show the results</LinkButton>;
  const tabs = (Object.keys(VIEWS) as AnalysisView["view"][]).map((name) => ({
    label: VIEWS[name].label,
    href: analysisHref(spec, { ...view, view: name, finding: undefined }),
    current: name === view.view,
  }));
  if (total === 0) {
    return (
      <Page title="Landscape" description={label}>
        {queryForm}
        <EmptyState title="There is nothing to analyse" actions={results}>
          This set holds no patents. Widen the search, or import some first.
        </EmptyState>
      </Page>
    );
  }
  return (
    <Page
      title="Landscape"
      width="wide"
      description={
        <span className="line-clamp-2">{`${size}${isNarrowed ? ", filtered" : ""}: ${label}`}</span>
      }
      actions={
        <>
          {results}
          <ExportMenu spec={spec} />
          {isAnswers && <BriefingExportMenu href={specHref("/analysis/export", spec)} />}
          {view.view !== "quality" && (
            <PinButton
              key={address}
              tone="primary"
              label={isAnswers ? "Pin all to a briefing" : undefined}
              address={address}
              {...pinning}
            />
          )}
        </>
      }
    >
      <Record
        action={VIEWS[view.view].action}
        patents={numbers}
        search={spec.search}
        project={spec.project}
        detail={by ? { by } : undefined}
      />
      <div className="flex flex-wrap-reverse items-center gap-x-4 gap-y-1">
        <div className="min-w-0 flex-1 basis-120">
          <Tabs label="Kinds of analysis" tabs={tabs} />
        </div>
        <div className="flex flex-wrap print:hidden">
          <DialogButton key={spec.text} small tone="quiet" label="Change the query" title="Change the query">
            {queryForm}
          </DialogButton>
          <NameButton spec={spec} name={label} />
          <LinkButton small tone="quiet" href={specHref("/owners", spec)}>
            Check owners
          </LinkButton>
        </div>
      </div>
      {dateLimit && (
        <Notice>
          The project’s subject limits this set. {dateLimit}.{" "}
          <TextLink href={analysisHref({ ...spec, dates: "any" }, view)} className="underline">
            Include all dates
          </TextLink>
        </Notice>
      )}
      {shown}
    </Page>
  );
});
