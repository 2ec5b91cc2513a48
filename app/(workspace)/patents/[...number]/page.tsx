import { Download } from "lucide-react";
import type { Metadata } from "next";
import { Suspense } from "react";
import { FillInButton } from "@/app/(workspace)/fill-in/button";
import { numberInPath } from "@/app/number-in-path";
import { workspacePage } from "@/app/page-guard";
import { WithFeatures } from "@/components/claim-chart/with-features";
import { compareHref } from "@/components/patent/compare-href";
import { PatentBody } from "@/components/patent/patent-body";
import { WhenPrinted } from "@/components/patent/when-printed";
import { DownloadButton, LinkButton } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { pageOf } from "@/components/ui/pager";
import { PrintButton } from "@/components/ui/print-button";
import { WatchButton } from "@/components/watches/watch-button";
import { analysisHref } from "@/lib/analysis/analysis-view";
import { writtenNumber } from "@/lib/patent/number";
import { usesEstimates } from "@/lib/query/guess";
import { searchSpec } from "@/lib/query/search-spec";
import { specFromUrl, specHref } from "@/lib/query/search-url";
import { getHighlightQuery } from "@/lib/server/patents/get-highlight-query";
import { getPatent } from "@/lib/server/patents/get-patent";
import { getSubject } from "@/lib/server/subjects/get-subject";
import { patentChoices } from "@/lib/watches/watch-choices";
import { recordSeenAction } from "../../actions";
import { PatentMarks } from "../../patent-marks";
import { Recommendations } from "../../recommendations/panel";
import { Record } from "../../record";
import { Similar } from "./similar";

interface Params {
  number: string[];
}

export async function generateMetadata({ params }: { params: Promise<Params> }): Promise<Metadata> {
  return { title: writtenNumber(numberInPath((await params).number)) ?? "Patent" };
}

export default workspacePage<Params>(async ({ actor, params, query }) => {
  const spec = specFromUrl(query);
  const details = await getPatent(actor, numberInPath(params.number), await getHighlightQuery(actor, spec), {
    description: pageOf(query, "description"),
    family: pageOf(query, "family"),
    cites: pageOf(query, "cites"),
  });
  const { patent } = details;
  const { number } = patent;
  const place = { search: spec.search, project: spec.project };
  const event = { ...place, patents: [number] };
  const alone = searchSpec({ ...place, text: `number:"${number}"`, families: false, dates: "any" });
  const subject = await getSubject(actor, spec.project);
  // A sample is judged blind.
  const withGuess = spec.kind !== "sample" && (spec.project !== undefined || usesEstimates(spec));
  return (
    <Page width="wide">
      <Record action="view.single" {...event} />
      <WithFeatures
        place={subject && { ...place, project: subject.projectId }}
        source={{ type: "patent", patentId: patent.id }}
        page={details.description?.page}
      >
        <PatentBody
          details={details}
          from={spec}
          level="h1"
          actions={
            <>
              <LinkButton small href={compareHref(number, undefined, spec)}>
                Compare
              </LinkButton>
              <LinkButton small href={analysisHref(alone, { view: "quality", profile: number })}>
                Quality
              </LinkButton>
              <DownloadButton small href={specHref("/api/exports/patent", place, { number })}>
                <Download aria-hidden />
                JSON
              </DownloadButton>
              <WatchButton small choices={patentChoices(number)} project={spec.project} />
              <FillInButton small patent={patent} spec={place} />
              <PrintButton small />
              <WhenPrinted
                action={recordSeenAction}
                input={{ action: "export.single", ...event, detail: { format: "print" } }}
              />
            </>
          }
          aside={
            <>
              <Recommendations context={{ kind: "patent", number, ...place }} top={5} />
              <Suspense>
                <Similar patent={patent} from={spec} />
              </Suspense>
            </>
          }
        >
          <PatentMarks patent={patent} withGuess={withGuess} {...place} />
        </PatentBody>
      </WithFeatures>
    </Page>
  );
});
