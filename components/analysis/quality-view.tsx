import type { ReactElement } from "react";
import { DownloadButton, LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { analysisHref, type AnalysisView } from "@/lib/analysis/analysis-view";
import { QUALITY_PAGE_SIZE, type QualityAssessment } from "@/lib/analysis/quality-assessment";
import { INDICATOR_NAMES, INDICATORS } from "@/lib/quality/indicators";
import type { SearchSpec } from "@/lib/query/search-spec";
import { CORPUS_NOTE } from "./indicator-text";
import { QualityProfile } from "./quality-profile";
import { QualityTable } from "./quality-table";

interface QualityViewProps {
  spec: SearchSpec;
  view: AnalysisView;
  assessment: QualityAssessment & { total: number };
}

export function QualityView({ spec, view, assessment }: QualityViewProps): ReactElement {
  const { page, profile, total, rows, known } = assessment;
  const empty = INDICATOR_NAMES.filter((name) => known[name] === 0);
  const closed = analysisHref(spec, { ...view, page, profile: undefined });
  return (
    <>
      {profile && <QualityProfile profile={profile} from={spec} closeHref={closed} />}
      <Card
        title="Quality indicators"
        description="Each bar is a percentile among your patents of the same subclass and filing year. The composite is the mean of those that are known. Choose a patent for its profile."
        actions={
          <DownloadButton small href={analysisHref(spec, view, "/api/exports/quality")}>
            Download the table (CSV)
          </DownloadButton>
        }
      >
        {view.by === "composite" && (
          <div className="flex flex-wrap items-center gap-1.5 text-xs text-muted print:hidden">
            Rank only patents with at least this many known indicators:
            {[1, 2, 3, 5, 7]
              .filter((least) => least <= Math.max(view.least, INDICATOR_NAMES.length - empty.length))
              .map((least) => (
                <LinkButton
                  key={least}
                  small
                  tone={least === view.least ? "primary" : "plain"}
                  aria-current={least === view.least}
                  href={analysisHref(spec, { ...view, least, page: 1 })}
                  scroll={false}
                >
                  {least}
                </LinkButton>
              ))}
          </div>
        )}
        {empty.length > 0 && (
          <p className="text-xs text-muted">
            Left out, since none of these records has what it needs:{" "}
            {empty.map((name) => `${INDICATORS[name].label} (${INDICATORS[name].needs})`).join("; ")}.
          </p>
        )}
        <QualityTable {...{ spec, view, rows, known, profile }} />
        <p className="text-xs text-muted">– Unknown: the source did not say. {CORPUS_NOTE}</p>
        <Pager page={page} pageSize={QUALITY_PAGE_SIZE} total={total} href={closed} />
      </Card>
    </>
  );
}
