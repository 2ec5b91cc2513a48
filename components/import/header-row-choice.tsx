import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/fields";
import type { SheetSample } from "@/lib/formats/source";

interface HeaderRowChoiceProps {
  sheet: SheetSample;
  value?: number;
  onChange(row: number): void;
}

export function HeaderRowChoice({ sheet, value, onChange }: HeaderRowChoiceProps): ReactNode {
  return (
    <Field label="Header row" className="w-md max-w-full">
      <Select
        value={value ?? sheet.headerRow}
        onChange={({ target }) => onChange(Number(target.value))}
        options={sheet.topRows.map(({ row, text }) => [row, `Row ${row}: ${text.slice(0, 70)}`])}
      >
        <option value={0}>None: the first row is a record</option>
      </Select>
    </Field>
  );
}
