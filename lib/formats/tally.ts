/** What an import has made of its rows, so that it claims no more than it did. */
import { counted } from "@/lib/base/format";
import { pushTo } from "@/lib/base/push-to";
import { type FieldName, FIELDS, isFieldName } from "@/lib/patent/fields";
import { hasField } from "@/lib/patent/merge-records";
import { COVERED, type Coverage, emptyCoverage } from "./coverage";
import { quoted } from "./format";
import type { AcceptedRow, Doubt, Findings, Warning } from "./source";
import { canBe, fieldsLike, filledValues } from "./table/column-values";
import { isAboutSomethingElse, suggestedFields } from "./table/heading-words";

/** A column or key that is kept as it is, though it looks like a field that the records lack. */
export interface UnusedColumn {
  column: string;
  /** The likeliest first. */
  fields: FieldName[];
  example: string;
}

const SAMPLED_RECORDS = 200;
/** A field counts as empty beside a column that is filled five times as often. */
const NEARLY_EMPTY = 0.2;
const COUNTED_FIELDS: FieldName[] = [...COVERED.flatMap(({ fields }) => fields), "claims"];
const NOT_UNDERSTOOD = " (not understood)";

const KEPT = "They are kept under that heading.";
const DOUBTS: Record<Doubt["kind"], (count: number, column: string) => [fault: string, outcome: string]> = {
  date: (count, column) => [`${counted(count, "date")} in ${column} could not be read`, KEPT],
  value: (count, column) => [`${counted(count, "value")} in ${column} could not be read`, KEPT],
  rounded: (count, column) => [
    `${counted(count, "number")} in ${column} ${count === 1 ? "was" : "were"} damaged by a spreadsheet`,
    "Their last digits are lost, so they link no records. Export them again, as text.",
  ],
  office: (count, column) => [
    `${counted(count, "number")} in ${column} ${count === 1 ? "has" : "have"} no country`,
    "They are taken for US numbers, unless an office is chosen.",
  ],
  dateOrder: (count, column) => [
    `${counted(count, "date")} in ${column} cannot be in the chosen order of day and month`,
    "They are read the other way round.",
  ],
};

/** Of one text, or one sheet. */
export class Tally {
  readonly coverage: Coverage = emptyCoverage();
  private readonly filled = new Map<FieldName, number>();
  private readonly unknown = new Map<string, string[]>();
  private readonly doubts = new Map<string, Doubt & { row: number; count: number }>();

  constructor(
    readonly file: string,
    private readonly findings: Findings = {},
  ) {}

  add({ row, record, doubts = [] }: AcceptedRow): void {
    this.coverage.records += 1;
    for (const field of COUNTED_FIELDS)
      if (hasField(record, field)) this.filled.set(field, (this.filled.get(field) ?? 0) + 1);
    for (const { name, fields } of COVERED)
      if (fields.some((field) => hasField(record, field))) this.coverage[name] += 1;
    for (const doubt of doubts) this.doubt(row, doubt);
    for (const column in record.extra) {
      const value = record.extra[column];
      if (column.endsWith(NOT_UNDERSTOOD)) {
        const field = column.slice(0, -NOT_UNDERSTOOD.length);
        const kind = isFieldName(field) && FIELDS[field].kind === "date" ? "date" : "value";
        this.doubt(row, { kind, column: field, value });
      } else if (this.coverage.records <= SAMPLED_RECORDS) pushTo(this.unknown, column, value);
    }
  }

  private doubt(row: number, doubt: Doubt): void {
    const key = `${doubt.kind} ${doubt.column}`;
    const known = this.doubts.get(key) ?? { ...doubt, row, count: 0 };
    known.count += 1;
    this.doubts.set(key, known);
  }

  /** For each empty field, the one column that is likeliest to hold it. */
  unusedColumns(): UnusedColumn[] {
    const { records } = this.coverage;
    const named = this.findings.sheet?.mapping.columns ?? {};
    const candidates = [...this.unknown].flatMap(([column, cells]) => {
      if (Object.hasOwn(named, column) || isAboutSomethingElse(column)) return [];
      const values = filledValues(cells);
      const most = (NEARLY_EMPTY * records * values.length) / Math.min(records, SAMPLED_RECORDS);
      const isEmpty = (field: FieldName): boolean => (this.filled.get(field) ?? 0) < most;
      const isGroupEmpty = (field: FieldName): boolean =>
        (COVERED.find(({ fields }) => fields.includes(field))?.fields ?? [field]).every(isEmpty);
      const suggested = suggestedFields(column).find((field) => canBe(field, values));
      const alike = fieldsLike(values);
      // A heading can tell one date or scheme of classes from another, and values cannot.
      const isWanted = suggested?.endsWith("Date")
        ? isEmpty(suggested)
        : isGroupEmpty(suggested ?? alike[0] ?? "title");
      const fields = [...new Set([...(suggested ? [suggested] : []), ...alike])].filter(isEmpty);
      return isWanted && fields.length > 0
        ? [{ column, fields, example: values[0], isSuggested: suggested !== undefined }]
        : [];
    });
    const taken = new Set<FieldName>();
    return candidates
      .sort((first, second) => Number(second.isSuggested) - Number(first.isSuggested))
      .flatMap(({ column, fields, example }) => {
        const free = fields.filter((field) => !taken.has(field));
        if (free.length === 0) return [];
        taken.add(free[0]);
        return [{ column, fields: free, example }];
      });
  }

  /** About values, and about a choice that did not apply. */
  warnings(): Warning[] {
    const warnings = [...this.doubts.values()].map(({ kind, column, value, row, count }): Warning => {
      const [fault, outcome] = DOUBTS[kind](count, quoted(column));
      return {
        file: this.file,
        kind,
        column,
        message: `${fault}, such as ${quoted(value)} in row ${row}. ${outcome}`,
      };
    });
    if (this.findings.isMappingUnused) {
      const message = "The mapping was not used, as the column that it gives the number is not there.";
      warnings.push({ file: this.file, kind: "mapping", message });
    }
    return warnings;
  }

  /** For a report, where nobody can be asked. */
  unusedWarnings(): Warning[] {
    return this.unusedColumns().map(({ column, fields: [field], example }) => {
      const [what, remedy] = this.findings.sheet
        ? ["column", `To use it, give it the role "${field}" in a mapping.`]
        : ["key", `To use it, write the file as Claimtrail's JSON Lines, with "${field}".`];
      const message = `The ${what} ${quoted(column)} was not used, though it looks like the field ${FIELDS[field].label}, which the records lack: ${quoted(example)}. ${remedy}`;
      return { file: this.file, kind: "unused", column, message };
    });
  }
}
