import { clsx } from "clsx";
import type { ReactNode } from "react";
import { NoPatents } from "@/components/import/no-patents";
import { ColumnFilterMenu } from "@/components/search/column-filter-menu";
import { FacetList } from "@/components/search/facet-list";
import { FilterColumn } from "@/components/search/filter-column";
import { QueryReading } from "@/components/search/query-reading";
import { RecordedSearch } from "@/components/search/recorded-search";
import { ResultList } from "@/components/search/result-list";
import { ActiveLimits, Misses } from "@/components/search/search-notices";
import { SetActions } from "@/components/search/set-actions";
import { ViewOptions } from "@/components/search/view-options";
import { EmptyState } from "@/components/ui/notice";
import { Pager } from "@/components/ui/pager";
import { WatchButton } from "@/components/watches/watch-button";
import { counted, countedFamilies } from "@/lib/base/format";
import { estimateLimit } from "@/lib/query/guess";
import { isEverything, type SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import { TABLE_ROWS_A_PAGE } from "@/lib/query/table-columns";
import type { Actor } from "@/lib/server/access/actor";
import { codedFacets } from "@/lib/server/coding/coded-facets";
import { hasPatents } from "@/lib/server/collections/has-patents";
import { RESULTS_A_PAGE, type ResultsPage } from "@/lib/server/results/get-results";
import { installSettings } from "@/lib/server/settings/install-settings";
import { setChoices } from "@/lib/watches/watch-choices";
import { FillInButton } from "../fill-in/button";
import { marksSource } from "../patent-marks";
import { Recommendations } from "../recommendations/panel";
import { keepSelectionAction, recordSearchAction } from "./actions";
import { NameButton } from "./name-button";
import { SubjectDates } from "./subject-dates";

interface ResultsProps {
  actor: Actor;
  spec: SearchSpec;
  page: number;
  results: ResultsPage;
}

function NoResults({ spec, limit }: { spec: SearchSpec; limit?: string }): ReactNode {
  if (estimateLimit(spec)) {
    return (
      <EmptyState title="No hit has such an estimate">
        Estimates are learned from this project’s verdicts. Give a few, or choose “Any estimate” above.
      </EmptyState>
    );
  }
  if (spec.hideRead || spec.hideDecided) {
    return (
      <EmptyState title="Nothing is left">
        Any hits have been read or decided. Untick the boxes above to see them.
      </EmptyState>
    );
  }
  if (limit) {
    return (
      <EmptyState title="No patent in this group matches">
        {limit}. Try the other groups above, or fewer words.
      </EmptyState>
    );
  }
  return (
    <EmptyState title="No patent matches">
      Try fewer words, alternatives joined by OR, or a word’s start followed by *. Only your own collections
      and the library are searched.
    </EmptyState>
  );
}

export async function Results({ actor, spec, page, results }: ResultsProps): Promise<ReactNode> {
  const { rows, total, publications } = results;
  if (total === 0 && !(await hasPatents(actor))) return <NoPatents />;
  const source = await marksSource(actor, spec, rows);
  const { remoteImages } = await installSettings();
  return (
    <>
      {(spec.text || spec.kind === "paragraph" || spec.kind === "similar") && (
        <div className="-mt-2">
          <QueryReading search={results} />
        </div>
      )}
      <div
        className={clsx(
          "grid grid-cols-1 items-start gap-x-5 gap-y-4 md:grid-cols-[13.5rem_minmax(0,1fr)]",
          !spec.table && "xl:grid-cols-[13.5rem_minmax(0,1fr)_19rem]",
        )}
      >
        <FilterColumn>
          <FacetList
            spec={spec}
            facets={results.facets}
            hasCurrentOwners={results.hasCurrentOwners}
            coded={await codedFacets(actor, spec)}
          />
          <ColumnFilterMenu spec={spec} />
        </FilterColumn>
        <div className="flex min-w-0 flex-col gap-2.5">
          <div className="flex flex-wrap items-center gap-x-1.5 gap-y-2">
            <div className="mr-auto flex flex-wrap items-baseline gap-x-2">
              <h2 className="text-base font-semibold tabular-nums">
                {spec.families ? countedFamilies(total) : counted(total, "publication")}
              </h2>
              {publications !== total && (
                <span className="text-xs text-muted">{counted(publications, "publication")}</span>
              )}
              {spec.search && <RecordedSearch spec={spec} record={recordSearchAction} />}
              {total > 0 && !isEverything(spec) && <NameButton spec={spec} name={results.name} />}
            </div>
            <div className="flex flex-wrap gap-1.5">
              {total > 0 && <SetActions spec={spec} />}
              {total > 0 && <FillInButton small spec={spec} />}
              <WatchButton small choices={setChoices(spec, results.name)} project={spec.project} />
            </div>
          </div>
          <SubjectDates actor={actor} spec={spec} total={total} />
          <ViewOptions spec={spec} />
          <ActiveLimits spec={spec} results={results} />
          <Misses spec={spec} results={results} />
          {total === 0 && <NoResults spec={spec} limit={results.subjectLimit} />}
          {rows.length > 0 && (
            <ResultList
              key={spec.search}
              whole={{ spec, total }}
              {...{ rows, spec, source, remoteImages }}
              keepSelection={keepSelectionAction}
            />
          )}
          <Pager
            page={page}
            pageSize={spec.table ? TABLE_ROWS_A_PAGE : RESULTS_A_PAGE}
            total={total}
            href={specHref("/search", spec)}
          />
        </div>
        <div className={clsx("min-w-0 md:col-start-2", !spec.table && "xl:col-start-3")}>
          {!isEverything(spec) && <Recommendations context={{ kind: "search", spec }} />}
        </div>
      </div>
    </>
  );
}
