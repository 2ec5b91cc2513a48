import type { ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Table } from "@/components/ui/table";
import { countedFamilies } from "@/lib/base/format";
import { onPage } from "@/lib/base/on-page";
import { type Place, placeHref } from "@/lib/inventors/dashboard-view";
import { patentLinks } from "@/lib/inventors/patent-links";
import type { OwnFamily } from "@/lib/inventors/reports/person";
import { assigneeKey } from "@/lib/patent/assignee";
import { patentHref } from "@/lib/query/search-url";
import { positionText } from "./score-sources";

const PAGE_SIZE = 25;

export function OwnPatents({ place, families }: { place: Place; families: OwnFamily[] }): ReactNode {
  const { filed, employer, page } = place.view;
  const employerIn = ({ assignees }: OwnFamily): string | undefined =>
    assignees.find((name) => assigneeKey(name) === employer);
  const kept = families.filter(
    (family) => (!filed || family.date?.startsWith(filed)) && (!employer || employerIn(family)),
  );
  const cut = [filed && `filed in ${filed}`, employer && kept.length > 0 && `for ${employerIn(kept[0])}`]
    .filter(Boolean)
    .join(" ");
  const hasCitations = families.some(({ citations }) => citations !== undefined);
  return (
    <Card
      title="Their patents"
      description={`${countedFamilies(kept.length)} ${cut || "in this field"}, newest first.`}
      actions={
        <>
          {(filed || employer) && (
            <LinkButton
              small
              scroll={false}
              href={placeHref(place, { filed: undefined, employer: undefined, page: 1 })}
            >
              Show all
            </LinkButton>
          )}
          <LinkButton small href={patentLinks(place)({ people: place.personId ? [place.personId] : [] })}>
            Open as results
          </LinkButton>
        </>
      }
    >
      <Table
        label="Their patents"
        columns={[
          "Number",
          "Title",
          "Filed, else published",
          "Assignee",
          "Place",
          ...(hasCitations ? ["Cited"] : []),
        ]}
      >
        {onPage(kept, page, PAGE_SIZE).map((family) => (
          <tr key={family.number}>
            <th scope="row" className="max-w-44 min-w-36 wrap-anywhere">
              <TextLink href={patentHref(family.number, place.spec)}>{family.number}</TextLink>
            </th>
            <td className="min-w-56">{family.title}</td>
            <td className="whitespace-nowrap">{family.date}</td>
            <td className="min-w-44 text-muted">{family.assignees.join("; ")}</td>
            <td className="whitespace-nowrap text-muted">{positionText(family)}</td>
            {hasCitations && <td>{family.citations ?? "–"}</td>}
          </tr>
        ))}
      </Table>
      <Pager page={page} pageSize={PAGE_SIZE} total={kept.length} href={`${placeHref(place)}#patents`} />
    </Card>
  );
}
