import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/page";
import { Table, unseen } from "@/components/ui/table";
import { formatDay } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import { FIELDS } from "@/lib/patent/fields";
import { CORRECTABLE_FIELDS, type ValueSources, valuesHref } from "@/lib/patent/statements/value-sources";

interface ValueTableProps {
  number: string;
  values: ValueSources[];
  collections: { id: number; name: string; teamId: string | null }[];
  undo: Action<{ id: number }, unknown>;
}

export function ValueTable({ number, values, collections, undo }: ValueTableProps): ReactNode {
  const nameOf = (id: number): string => {
    const collection = collections.find((each) => each.id === id);
    return `${collection?.name}${collection?.teamId ? "" : " (library)"}`;
  };
  return (
    <Card>
      <Table
        label="Values"
        columns={["Field", { label: "Value", className: "w-1/2" }, "From", unseen("Actions")]}
      >
        {values.map(({ field, text, givenBy, others, correction }) => (
          <tr key={field} className="align-top">
            <th scope="row">{FIELDS[field].label}</th>
            <td className="min-w-56 space-y-1 wrap-anywhere">
              <p className={text ? undefined : "text-muted"}>{text || "–"}</p>
              {others.map((other, place) => (
                <p key={place} className="text-xs text-muted">
                  {nameOf(other.collectionId)} says: {other.text}
                </p>
              ))}
            </td>
            <td className="min-w-40 wrap-anywhere">
              {correction ? (
                <>
                  <Badge tone="accent">By hand</Badge>{" "}
                  {[correction.by, formatDay(correction.at)].filter(Boolean).join(", ")}
                </>
              ) : (
                givenBy.map(nameOf).join("; ")
              )}
            </td>
            <td className="space-x-1 text-right whitespace-nowrap">
              {correction && (
                <ActionButton
                  small
                  action={undo}
                  input={{ id: correction.id }}
                  aria-label={`Undo the correction of ${FIELDS[field].label}`}
                >
                  Undo
                </ActionButton>
              )}
              {CORRECTABLE_FIELDS.includes(field) && (
                <LinkButton
                  small
                  tone="quiet"
                  href={valuesHref(number, field)}
                  aria-label={`Correct ${FIELDS[field].label}`}
                >
                  Correct
                </LinkButton>
              )}
            </td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
