import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { countedFamilies } from "@/lib/base/format";
import type { Place } from "@/lib/inventors/dashboard-view";
import { countingText, fieldName, fieldSize, weightsText } from "@/lib/inventors/describe-ranking";
import { DEFAULT_PARAMETERS, usesWeights } from "@/lib/inventors/parameters";
import { type CountedPart, patentLinks } from "@/lib/inventors/patent-links";
import type { FieldSummary } from "@/lib/inventors/reports/summary";

/** One line that says what was ranked, so that a printed page stands alone. */
export function fieldDescription(
  label: string,
  { spec }: Place,
  summary: FieldSummary,
  collections: { id: number; name: string }[],
): string {
  return `${fieldSize(summary)} · ${fieldName(label, spec, collections)}`;
}

/** What the ranking leaves out or has to assume. */
export function FieldNotes({ summary, place }: { summary: FieldSummary; place: Place }): ReactNode {
  const { withoutInventors, unordered, undated } = summary;
  const families = (count: number, part: CountedPart): ReactNode => (
    <Link href={patentLinks(place)({ part })} className="underline">
      {countedFamilies(count)}
    </Link>
  );
  const isSaidAbove = !place.personId && ["overview", "outlook"].includes(place.view.tab);
  return (
    <p className="text-xs text-muted empty:hidden">
      {!isSaidAbove && summary.inventors > 0 && `${countingText(summary)} `}
      {!usesWeights(place.view, DEFAULT_PARAMETERS) && `Weights: ${weightsText(place.view)}. `}
      {withoutInventors > 0 && <>No inventor is named on {families(withoutInventors, "nameless")}. </>}
      {unordered > 0 && (
        <>
          The source does not keep the order of inventors on {families(unordered, "unordered")}, so they share
          the credit equally.{" "}
        </>
      )}
      {undated > 0 && `The range of years leaves out ${countedFamilies(undated)} with no date.`}
    </p>
  );
}
