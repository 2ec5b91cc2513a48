import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { pushTo } from "@/lib/base/push-to";
import type { Target } from "@/lib/query/dialects/dialect";
import { DIALECT_TABLES } from "@/lib/query/dialects/tables";
import { QUERY_EXAMPLES } from "@/lib/query/examples";
import { parseQuery } from "@/lib/query/parse-query";
import { dateLabel } from "@/lib/query/record-fields";
import { specHref } from "@/lib/query/search-url";
import type { Dialect } from "@/lib/query/tree";

const TARGET_LABELS = {
  "main-class": "IPC, or CPC where there is none",
  number: "publication number",
  cites: "cited number",
  country: "office",
};

/** PATENTSCOPE repeats each text field for every language. English stands for them all. */
const OTHER_LANGUAGE = /^(?!en_)[a-z]{2}_(?!ex)|_s$/;

function targetLabel(target: Target): string {
  if (target.kind === "words") return [...target.text, ...target.names].join(", ");
  if (target.kind === "coded")
    return `the project’s ${target.field === "guessed" ? "guessed category" : target.field}`;
  if (target.kind === "class") return target.fields.map((field) => field.toUpperCase()).join(" or ");
  return target.kind === "date" ? dateLabel(target.field) : TARGET_LABELS[target.kind];
}

function FieldNames({ dialect }: { dialect: Dialect }): ReactNode {
  const names = new Map<string, string[]>();
  for (const [name, target] of Object.entries(DIALECT_TABLES[dialect].fields)) {
    if (!OTHER_LANGUAGE.test(name)) pushTo(names, targetLabel(target), name);
  }
  if (DIALECT_TABLES[dialect].hasColumns) names.set("a collection’s own column", ["column.NAME"]);
  return (
    <details>
      <summary className="link w-fit">All fields</summary>
      <dl className="mt-2 grid gap-x-6 gap-y-1 sm:grid-cols-[fit-content(40%)_1fr]">
        {[...names].map(([label, spellings]) => (
          <div key={label} className="contents">
            <dt className="text-muted">{label}</dt>
            <dd className="min-w-0 self-center font-mono text-xs break-words">{spellings.join(", ")}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** A dialect's examples, each with the reading that the parser gives it, and its fields. */
export function DialectHelp({ dialect }: { dialect: Dialect }): ReactNode {
  const { label } = DIALECT_TABLES[dialect];
  const { summary, examples } = QUERY_EXAMPLES[dialect];
  return (
    <Card title={label} description={summary}>
      <Table
        label={`${label} examples`}
        columns={[
          { label: "Query", className: "w-1/3" },
          { label: "Finds", className: "w-1/3" },
          { label: "Read as", className: "max-sm:hidden" },
        ]}
      >
        {examples.map(([text, meaning]) => (
          <tr key={text}>
            <td className="font-mono text-xs wrap-anywhere">
              {text.startsWith("#") ? text : <TextLink href={specHref("/search", { text })}>{text}</TextLink>}
            </td>
            <td>{meaning}</td>
            <td className="font-mono text-xs text-muted max-sm:hidden">{parseQuery(text).reading}</td>
          </tr>
        ))}
      </Table>
      <FieldNames dialect={dialect} />
    </Card>
  );
}
