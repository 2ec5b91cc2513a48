import type { ReactNode } from "react";
import { Kbd } from "@/components/ui/badge";
import { CountLink } from "@/components/ui/count-link";
import { figures, Table, unseen } from "@/components/ui/table";
import type { CountedCategory } from "@/lib/projects/categories";
import { queryReading } from "@/lib/query/reading";
import { specHref } from "@/lib/query/search-url";

const INDENTS = ["", "pl-7!", "pl-12!"];

function Count({ count, href }: { count: number; href: string }): ReactNode {
  return (
    <td className="text-right">
      <CountLink count={count} href={href} />
    </td>
  );
}

interface CategoryTableProps {
  project: string;
  categories: CountedCategory[];
  actionsOf(category: CountedCategory): ReactNode;
}

export function CategoryTable({ project, categories, actionsOf }: CategoryTableProps): ReactNode {
  const listOf = (field: "category" | "guessed", text: string): string =>
    specHref("/search", {
      project,
      dates: "any",
      text: queryReading({ type: "coded", field, test: { kind: "value", text } }),
    });
  return (
    <Table
      label="Categories"
      columns={[
        "Category",
        "Key",
        "Query",
        ...figures("In the project", "In all collections", "Guessed"),
        unseen("Actions"),
      ]}
    >
      {categories.map((category) => {
        const { id, name, within, key, query, problem } = category;
        return (
          <tr key={id} className="*:align-middle!">
            <th scope="row" className={INDENTS[within.length]}>
              {name}
            </th>
            <td>{key && <Kbd>{/\d/.test(key) ? key : `⇧${key}`}</Kbd>}</td>
            <td className="max-w-64 text-xs">
              <span title={query} className="block truncate text-muted">
                {query}
              </span>
              {problem && <span className="text-danger">It finds nothing at present. {problem}</span>}
            </td>
            <Count count={category.inProject} href={specHref(`/projects/${project}`, { tag: name })} />
            <Count count={category.families} href={listOf("category", name)} />
            <Count count={category.guessed} href={listOf("guessed", name)} />
            <td>
              <div className="ml-auto flex max-w-96 flex-wrap justify-end gap-1">{actionsOf(category)}</div>
            </td>
          </tr>
        );
      })}
    </Table>
  );
}
