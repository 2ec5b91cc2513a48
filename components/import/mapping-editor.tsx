import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/fields";
import { Table } from "@/components/ui/table";
import type { SheetSample } from "@/lib/formats/source";
import { COLUMN_ROLES, type ColumnMapping, type ColumnRole } from "@/lib/formats/table/column-mapping";
import { type FieldName, FIELDS, isFieldName } from "@/lib/patent/fields";

const ROLE_LABELS: Record<Exclude<ColumnRole, FieldName>, string> = {
  extra: "Keep as it is",
  ignore: "Leave out",
  number: "Publication number",
  country: "Country code of the number",
  kind: "Kind code of the number",
};

const roleLabel = (role: ColumnRole): string => (isFieldName(role) ? FIELDS[role].label : ROLE_LABELS[role]);

interface MappingEditorProps {
  sheet: SheetSample;
  mapping: ColumnMapping;
  onChange(mapping: ColumnMapping): void;
}

export function MappingEditor({ sheet, mapping, onChange }: MappingEditorProps): ReactNode {
  const roles = new Map(Object.entries(mapping.columns));
  return (
    <>
      <p>Say what each column holds. Your team’s later sheets with the same columns are then read alike.</p>
      <Table label="Columns" columns={["Column", "Holds", { label: "First rows", className: "w-full" }]}>
        {sheet.header.map((heading, place) => (
          <tr key={heading}>
            <th scope="row" className="align-middle font-medium sm:min-w-48">
              {heading}
            </th>
            <td className="max-w-48 sm:max-w-none">
              {" "}
              <Select
                aria-label={`${heading} holds`}
                className="min-w-44 sm:min-w-60"
                value={roles.get(heading) ?? "extra"}
                onChange={({ target }) =>
                  onChange({
                    ...mapping,
                    columns: { ...mapping.columns, [heading]: target.value as ColumnRole },
                  })
                }
                options={COLUMN_ROLES.map((role) => [role, roleLabel(role)])}
              />
            </td>
            <td className="max-w-0 min-w-48 truncate align-middle text-muted">
              {sheet.rows
                .map((cells) => cells[place])
                .filter(Boolean)
                .join("  ·  ")}
            </td>
          </tr>
        ))}
      </Table>
      <div className="flex flex-wrap gap-3">
        <Field label="Order within a name">
          <Select
            value={mapping.nameOrder ?? ""}
            onChange={({ target }) =>
              onChange({ ...mapping, nameOrder: (target.value as ColumnMapping["nameOrder"]) || undefined })
            }
          >
            <option value="">Not known, or mixed</option>
            <option value="given-first">Given name first (Ann Roe)</option>
            <option value="family-first">Family name first (Roe Ann)</option>
          </Select>
        </Field>
        <Field label="Between two names">
          <Select
            value={mapping.nameSeparator ?? ""}
            onChange={({ target }) => onChange({ ...mapping, nameSeparator: target.value || undefined })}
          >
            <option value="">Semicolon, bar or new line</option>
            <option value=",">Comma</option>
            <option value="/">Slash</option>
            <option value=" and ">The word “and”</option>
          </Select>
        </Field>
      </div>
    </>
  );
}
