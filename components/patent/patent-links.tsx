import type { ReactElement } from "react";
import { TextLink } from "@/components/ui/link";
import { inventorLabel, type PatentDetails } from "@/lib/analysis/patent-details";
import { assigneeKey, assigneeName } from "@/lib/patent/assignee";
import { isAmongInventors } from "@/lib/patent/inventor-applicants";
import type { ResolvedInventor } from "@/lib/patent/record";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import { tokens } from "@/lib/text/tokens";
import { Highlighted } from "./highlighted";

/** The search and the project that a reader came from, which the links to further patents carry on. */
export type Trail = Partial<SearchSpec>;

type Marked = Partial<Pick<PatentDetails, "matches">>;

/** Links side by side, which wrap as words do. */
function LinkList({
  links,
  matches = {},
}: Marked & { links: { text: string; href: string; title?: string }[] }): ReactElement {
  return (
    <ul className="flex flex-wrap gap-x-3 gap-y-1">
      {links.map(({ text, href, title }, index) => (
        <li key={index} className="min-w-0">
          <TextLink href={href} title={title}>
            {Object.hasOwn(matches, text) ? <Highlighted parts={matches[text]} /> : text}
          </TextLink>
        </li>
      ))}
    </ul>
  );
}

export function InventorLinks({
  inventors,
  matches,
}: Marked & { inventors: ResolvedInventor[] }): ReactElement {
  const links = inventors.map((inventor) => ({
    text: inventorLabel(inventor),
    title: `In the source: ${inventor.name}`,
    href: `/inventors/${encodeURIComponent(inventor.personId)}`,
  }));
  return (
    <>
      <LinkList links={links} matches={matches} />
      {inventors.at(-1)?.etAl && (
        <span className="text-muted">and others, whom the source does not name</span>
      )}
    </>
  );
}

export function AssigneeLinks({
  assignees,
  inventors = [],
  from,
  matches,
}: Marked & { assignees: string[]; inventors?: ResolvedInventor[]; from: Trail }): ReactElement {
  const links = assignees.map((name) => ({
    text: assigneeName(name),
    // An inventor who is listed as an applicant may own nothing, so the link goes by the name as listed.
    href: specHref("/search", {
      ...(isAmongInventors(name, inventors)
        ? { text: `assignee:"${tokens(assigneeName(name)).join(" ")}"` }
        : { filters: { assignee: [assigneeKey(name)] } }),
      project: from.project,
    }),
  }));
  return <LinkList links={links} matches={matches} />;
}

export function ClassLinks({
  codes,
  from,
  matches,
}: Marked & { codes: string[]; from: Trail }): ReactElement {
  const links = codes.map((code) => ({
    text: code,
    href: specHref("/search", { text: `ipc:${code} OR cpc:${code}`, project: from.project }),
  }));
  return <LinkList links={links} matches={matches} />;
}
