import { Fragment, type ReactNode } from "react";
import { LinkButton } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { DownloadMenu } from "@/components/ui/menu";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Table, unseen } from "@/components/ui/table";
import type { Action } from "@/lib/base/result";
import { DOCUMENT_FORMATS } from "@/lib/documents/formats";
import { placeHref } from "@/lib/inventors/dashboard-view";
import { teamName } from "@/lib/inventors/reasons";
import type { ShortlistEntry, StarChange } from "@/lib/inventors/shortlist";
import { PersonLink } from "./marks";
import { EditStar } from "./star-form";

const FORMATS = ["docx", "html"] as const;

interface ShortlistProps {
  project: string;
  entries: ShortlistEntry[];
  change: Action<StarChange, void>;
}

export function Shortlist({ project, entries, change }: ShortlistProps): ReactNode {
  if (entries.length === 0) {
    return (
      <EmptyState
        title="Nobody is starred yet"
        actions={<LinkButton href={`/inventors?list=${project}`}>Rank a field’s inventors</LinkButton>}
      >
        Star an inventor or a team in a ranking, and say why. The shortlist exports as one page a person.
      </EmptyState>
    );
  }
  const menu = (
    <DownloadMenu tone="primary">
      {FORMATS.map((format) => (
        <a
          key={format}
          href={`/projects/${project}/shortlist/export?format=${format}`}
          target={format === "html" ? "_blank" : undefined}
        >
          {DOCUMENT_FORMATS[format].label}
        </a>
      ))}
    </DownloadMenu>
  );
  return (
    <Card
      title="Shortlist"
      description="It exports as one page a person, with today’s figures."
      actions={menu}
    >
      <Table label="Shortlist" columns={["Who", "Why", "Field", "New filings", unseen("Actions")]}>
        {entries.map(({ field, ...entry }) => {
          const place = { ...field, view: { ...field.view, list: project } };
          const [head, ...others] = entry.people;
          return (
            <tr key={entry.id}>
              <th scope="row" className="w-1/4 min-w-40">
                <PersonLink place={place} person={head} />
                <span className="block text-xs text-muted">
                  {others.map((person, nth) => (
                    <Fragment key={person.personId}>
                      {nth === 0 ? "with " : ", "}
                      <PersonLink {...{ place, person }} />
                    </Fragment>
                  ))}
                </span>
              </th>
              <td className="min-w-56 whitespace-pre-line wrap-anywhere">{entry.why}</td>
              <td className="max-w-48">
                <TextLink href={placeHref(place)} className="line-clamp-2 wrap-anywhere">
                  {field.spec.text || "The ranking"}
                </TextLink>
              </td>
              <td className="whitespace-nowrap text-muted">
                {entry.watchId ? (
                  <TextLink href={`/watches/${entry.watchId}`}>Followed</TextLink>
                ) : (
                  "Not followed"
                )}
              </td>
              <td className="text-right">
                <EditStar name={teamName(entry.people)} {...{ entry, change }} />
              </td>
            </tr>
          );
        })}
      </Table>
    </Card>
  );
}
