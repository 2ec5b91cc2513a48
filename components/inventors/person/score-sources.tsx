import { sort, sum } from "d3-array";
import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { TableFrame } from "@/components/ui/table";
import { counted, countedFamilies } from "@/lib/base/format";
import type { Place } from "@/lib/inventors/dashboard-view";
import type { OwnFamily, PersonReport } from "@/lib/inventors/reports/person";
import { patentHref } from "@/lib/query/search-url";
import { METHOD_CHOICES } from "../choices";
import { PersonLink, ScoreBar, scoreText } from "../marks";
import { ViewSelect } from "../view-select";

interface Source {
  label: ReactNode;
  detail?: string;
  share: number;
}

const LISTED = 6;

export function positionText({ position, teamSize }: OwnFamily): string {
  if (teamSize === 1) return "Sole inventor";
  return position ? `Named ${position} of ${teamSize}` : `One of ${teamSize}`;
}

/** The largest sources, then the rest in one row, so that the rows add up to the total. */
function SourceTable({
  title,
  sources,
  score,
}: {
  title: string;
  sources: Source[];
  score: number;
}): ReactNode {
  const sorted = sort(sources, ({ share }) => -share);
  const rest = sorted.length > LISTED + 2 ? sorted.splice(LISTED) : [];
  const rows =
    rest.length > 0
      ? [...sorted, { label: counted(rest.length, "other"), share: sum(rest, ({ share }) => share) }]
      : sorted;

  return (
    <TableFrame label={title}>
      <thead>
        <tr className="*:text-sm *:font-semibold *:text-ink">
          <th scope="col" colSpan={2}>
            {title}
          </th>
          <th scope="col" className="w-20">
            {scoreText(sum(rows, ({ share }) => share))}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ label, detail, share }: Source, row) => (
          <tr key={row}>
            <th scope="row">
              <span className="line-clamp-1 print:line-clamp-none">{label}</span>
            </th>
            <td className="text-right text-xs leading-5 whitespace-nowrap text-muted">{detail}</td>
            <td>
              <ScoreBar fill={share / score}>{scoreText(share)}</ScoreBar>
            </td>
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}

export function ScoreSources({ place, report }: { place: Place; report: PersonReport }): ReactNode {
  const { inventor, families, coInventors, otherParts } = report;
  const groups = Object.entries<Source[]>({
    "From their patents": families.map((family) => ({
      label: (
        <TextLink href={patentHref(family.number, place.spec)} title={family.title}>
          {family.title ?? family.number}
        </TextLink>
      ),
      detail: positionText(family),
      share: family.share,
    })),
    "From their co-inventors": coInventors.map((person) => ({
      label: <PersonLink {...{ place, person }} />,
      detail: `${countedFamilies(person.shared)} shared`,
      share: person.share,
    })),
    [place.view.method === "outlook" ? "From the signals" : "From elsewhere"]: otherParts,
  })
    .map(([title, sources]) => ({ title, sources: sources.filter(({ share }) => share > 0) }))
    .filter(({ sources }) => sources.length > 0);
  return (
    <Card
      title="Why they rank here"
      description={`These parts add up to their score of ${scoreText(inventor.score)}. The field’s highest score is 1.`}
      actions={<ViewSelect place={place} name="method" label="Method" options={METHOD_CHOICES} />}
    >
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-3 lg:grid-cols-2">
        {groups.map((group) => (
          <SourceTable key={group.title} {...group} score={inventor.score} />
        ))}
      </div>
    </Card>
  );
}
