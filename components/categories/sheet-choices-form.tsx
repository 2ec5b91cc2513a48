import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Field, Select } from "@/components/ui/fields";
import { counted, formatCount } from "@/lib/base/format";
import { VERDICT_LABELS } from "@/lib/projects/marks";
import type { SheetChoices, SheetReading } from "@/lib/projects/marks-sheet";

interface SheetChoicesFormProps {
  reading: SheetReading;
  choices: SheetChoices;
  onChange(choices: SheetChoices): void;
}

function choice(
  label: string,
  value: string | number,
  options: object,
  choose: (value: string) => void,
): ReactNode {
  return (
    <Field key={label} label={label} className="max-w-56">
      <Select
        value={value}
        onChange={(event) => choose(event.target.value)}
        options={Object.entries(options)}
      />
    </Field>
  );
}

export function SheetChoicesForm({ reading, choices, onChange }: SheetChoicesFormProps): ReactNode {
  const { sheets, sheet, headings, numbers, values, as, wordings, verdicts, distinct } = reading;
  return (
    <>
      <div className="flex flex-wrap gap-3">
        {sheets.length > 1 && choice("Sheet", sheet, sheets, (place) => onChange({ sheet: Number(place) }))}
        {choice("Numbers are in", numbers, headings, (place) =>
          onChange({ ...choices, numbers: Number(place) }),
        )}
        {choice("Column to import", values, headings, (place) =>
          onChange({ sheet, numbers, values: Number(place) }),
        )}
        {choice("Read it as", as, { verdict: "My verdicts", category: "Categories" }, (kind) =>
          onChange({ sheet, numbers, values, as: kind as SheetReading["as"] }),
        )}
      </div>
      <div className={as === "verdict" ? "flex flex-wrap items-end gap-3" : "flex flex-wrap gap-1"}>
        {wordings.map(({ key, text, rows }) =>
          as === "verdict" ? (
            choice(
              `“${text}”, ${counted(rows, "row")}`,
              verdicts[key],
              { ...VERDICT_LABELS, "": "Leave out" },
              (verdict) => onChange({ ...choices, verdicts: { ...verdicts, [key]: verdict as "" } }),
            )
          ) : (
            <Badge key={key}>
              {text.slice(0, 80)} · {formatCount(rows)}
            </Badge>
          ),
        )}
        {distinct > wordings.length && (
          <span className="text-xs text-muted">and {formatCount(distinct - wordings.length)} more</span>
        )}
      </div>
    </>
  );
}
