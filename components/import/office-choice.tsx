import type { ReactNode } from "react";
import { Field, Select } from "@/components/ui/fields";
import { officeCodes } from "@/lib/patent/offices";

interface OfficeChoiceProps {
  value?: string;
  onChange(office?: string): void;
}

export function OfficeChoice({ value, onChange }: OfficeChoiceProps): ReactNode {
  return (
    <Field label="Office of numbers without a country" className="w-xs max-w-full">
      <Select
        value={value ?? ""}
        onChange={({ target }) => onChange(target.value || undefined)}
        options={officeCodes()}
      >
        <option value="">Not chosen: US</option>
      </Select>
    </Field>
  );
}
