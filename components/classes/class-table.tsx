import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { CountLink } from "@/components/ui/count-link";
import { Link, TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { counted, countedFamilies } from "@/lib/base/format";
import { isMainGroup, plainTitle } from "@/lib/patent/class-scheme";
import type { ClassListing, CountedClass } from "@/lib/query/class-listing";
import { specHref } from "@/lib/query/search-url";
import { classHref } from "./class-href";

interface ClassTableProps {
  listing: ClassListing;
  project?: string;
}

const printed = (symbol: string): string => (isMainGroup(symbol) ? `${symbol}/00` : symbol);

function ClassRow({ listing, project, row }: ClassTableProps & { row: CountedClass }): ReactNode {
  const { scheme, fields, editions } = listing;
  const { symbol, title, depth, above, edition, counts, hasChildren } = row;
  return (
    <tr>
      <th scope="row" className="w-0 align-top whitespace-nowrap">
        <Link
          href={classHref(scheme, symbol, project)}
          className={clsx("link", !hasChildren && "font-normal")}
        >
          {printed(symbol)}
        </Link>
      </th>
      <td className="min-w-64">
        <div style={{ marginLeft: `${depth}rem` }}>
          {title} {edition && edition !== editions[scheme]?.at(-1) && <Badge>{edition}</Badge>}
          {above && (
            <p className="line-clamp-2 text-xs text-muted">
              {above
                .map((one) => plainTitle(one.title))
                .reverse()
                .join(" ‹ ")}
            </p>
          )}
        </div>
      </td>
      {fields.map((field, column) => (
        <td key={field} className="text-right align-top">
          <CountLink
            count={counts[column]}
            aria-label={`${countedFamilies(counts[column])} in ${field.toUpperCase()} ${symbol}`}
            href={specHref("/search", { text: `${field}:${symbol}`, project })}
          />
        </td>
      ))}
    </tr>
  );
}

/** Classes with their titles and counts, below the way to them. */
export function ClassTable({ listing, project }: ClassTableProps): ReactNode {
  const { scheme, fields, path, classes, found } = listing;
  return (
    <Card>
      {found !== undefined && (
        <p className="text-muted">
          {counted(found, "class has", "classes have")} these words
          {found > classes.length && `. These are the best ${classes.length}`}.
        </p>
      )}
      <nav aria-label="Classes above" className="flex flex-col gap-1">
        <TextLink href={classHref(scheme, "", project)} className="self-start">
          All sections
        </TextLink>
        {path.map(({ symbol, title }) => (
          <p key={symbol} className="text-muted">
            <TextLink href={classHref(scheme, symbol, project)}>{printed(symbol)}</TextLink>{" "}
            {plainTitle(title)}
          </p>
        ))}
      </nav>
      <Table
        label="Classes"
        columns={[
          "Symbol",
          "Title",
          ...fields.map((field) => ({
            label: `By ${field.toUpperCase()}`,
            className: "w-0 text-right whitespace-nowrap",
          })),
        ]}
      >
        {classes.map((row) => (
          <ClassRow key={row.symbol} listing={listing} project={project} row={row} />
        ))}
      </Table>
    </Card>
  );
}
