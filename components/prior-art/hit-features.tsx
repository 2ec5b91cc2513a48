import type { ReactNode } from "react";
import { FeatureChip } from "@/components/claim-chart/labels";
import { Highlighted } from "@/components/patent/highlighted";
import { TextLink } from "@/components/ui/link";
import { counted } from "@/lib/base/format";
import type { HitFeature } from "@/lib/query/result-row";

interface HitFeaturesProps {
  features: HitFeature[];
  /** The patent's page. */
  href: string;
  open: boolean;
}

/** The subject's features that a hit seems to have, each with its best passage. */
export function HitFeatures({ features, href, open }: HitFeaturesProps): ReactNode {
  const had = features.filter(({ seemsToHave }) => seemsToHave).map(({ label }) => label);
  const shown = features.flatMap(({ passage, ...feature }) => (passage ? { ...feature, ...passage } : []));
  const verdict = `Seems to have ${had.length || "none"} of ${counted(features.length, "feature")}, by their words`;
  if (shown.length === 0) return <p className="text-xs text-muted">{verdict}</p>;
  return (
    <details open={open} className="text-xs">
      <summary className="cursor-pointer py-1 text-muted">
        {verdict}
        {had.length > 0 && <span className="text-ink">: {had.join(", ")}</span>}
      </summary>
      <ul aria-label="Best passages" className="flex flex-col gap-1">
        {shown.map(({ label, color, seemsToHave, parts, place, page }) => (
          <li key={label} className="flex gap-2">
            <FeatureChip label={label} color={color} />
            <span className="min-w-0 py-0.5">
              {!seemsToHave && <span className="text-muted">Closest, though weak: </span>}
              <Highlighted parts={parts} />{" "}
              <TextLink
                className="whitespace-nowrap underline"
                href={`${href}&feature=${label}${page ? `&description=${page}` : ""}`}
              >
                {place}
              </TextLink>
            </span>
          </li>
        ))}
      </ul>
    </details>
  );
}
