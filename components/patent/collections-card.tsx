import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import type { PatentDetails } from "@/lib/analysis/patent-details";
import { counted } from "@/lib/base/format";
import { type FieldName, FIELDS } from "@/lib/patent/fields";
import { valuesHref } from "@/lib/patent/statements/value-sources";
import { specHref } from "@/lib/query/search-url";
import { FactList } from "./fact-list";

/** In characters. */
const SHOWN_AT_FIRST = 1500;

const labels = (fields: FieldName[]): string => fields.map((field) => FIELDS[field].label).join(", ");

/** The collections that hold a patent, with the values that each gave and its own columns. */
export function CollectionsCard({
  details,
  className,
}: {
  details: PatentDetails;
  className: string;
}): ReactNode {
  const { patent, collections, correctedFields } = details;
  return (
    <Card
      title="Collections"
      className={className}
      actions={<TextLink href={valuesHref(patent.number)}>Check or correct values</TextLink>}
    >
      {correctedFields.length > 0 && (
        <p>
          <Badge tone="accent">Corrected by hand</Badge> {labels(correctedFields)}
        </p>
      )}
      {collections.map(({ id, name, library, fields, extra }) => (
        <div key={id} className="space-y-1.5">
          <div className="flex items-center gap-2">
            <TextLink
              href={specHref("/search", { filters: { collection: [String(id)] } })}
              className="min-w-0"
            >
              {name}
            </TextLink>
            {library && <Badge>library</Badge>}
          </div>
          <p className="text-xs text-muted">
            {fields.length > 0 ? `Gives: ${labels(fields)}` : "Gives none of the values shown."}
          </p>
          {Object.keys(extra).length > 0 && (
            <details open={JSON.stringify(extra).length < SHOWN_AT_FIRST}>
              <summary className="w-fit py-1 text-xs text-muted hover:text-ink">
                {counted(Object.keys(extra).length, "other column")}
              </summary>
              <FactList facts={Object.entries(extra)} />
            </details>
          )}
        </div>
      ))}
    </Card>
  );
}
