import type { ReactNode } from "react";
import { workspacePage } from "@/app/page-guard";
import { FindOwner } from "@/components/owners/find-owner";
import { ImportGroups } from "@/components/owners/import-groups";
import { OwnerTable } from "@/components/owners/owner-table";
import { ProposalCard } from "@/components/owners/proposal-card";
import { RoleSwitch } from "@/components/owners/role-switch";
import { DataFrame } from "@/components/shell/data-frame";
import { DownloadButton, LinkButton } from "@/components/ui/button";
import { DecisionList } from "@/components/ui/decision-list";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { pageOf, Pager } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { answersHref } from "@/lib/analysis/analysis-view";
import { counted } from "@/lib/base/format";
import { MOST_PROPOSED_FOR } from "@/lib/owners/proposals";
import { ownersField } from "@/lib/owners/views";
import type { SearchSpec } from "@/lib/query/search-spec";
import { specFromUrl, specHref } from "@/lib/query/search-url";
import type { Actor } from "@/lib/server/access/actor";
import { listDecisions, listOwners, listProposals, PAGE_SIZE } from "@/lib/server/owners/list-owners";
import { joinOwnersAction, keepApartAction, undoOwnerDecisionAction } from "./actions";

export const metadata = { title: "Owners" };

interface View {
  actor: Actor;
  spec: SearchSpec;
  find: string;
  page: number;
  pager(total: number): ReactNode;
}

async function ranking({ actor, spec, find, page, pager }: View): Promise<ReactNode> {
  const { label, hasCurrent, total, rows } = await listOwners(actor, spec, { find, page });
  const roles = hasCurrent && <RoleSwitch spec={spec} href={(changed) => specHref("/owners", changed)} />;
  return (
    <Card
      title={counted(total, "owner")}
      description={label}
      actions={
        <>
          {roles}
          <FindOwner spec={spec} find={find} />
        </>
      }
    >
      <OwnerTable spec={spec} rows={rows} join={joinOwnersAction} />
      {total === 0 && (
        <EmptyState
          title={find ? "No owner has such a name" : "These patents name no owner"}
          actions={!find && <LinkButton href="/import">Import patents</LinkButton>}
        >
          {find
            ? "Try fewer words, or a wider search."
            : "Import a file with a column of applicants or assignees."}
        </EmptyState>
      )}
      {pager(total)}
    </Card>
  );
}

async function proposals({ actor, spec, page, pager }: View): Promise<ReactNode> {
  const { label, total, rows } = await listProposals(actor, spec, page);
  if (total === 0)
    return (
      <EmptyState title="Nothing is left to propose">
        To join any other owners, tick them under “Who owns most”.
      </EmptyState>
    );
  return (
    <>
      <p className="text-muted">
        {label} · {counted(total, "guess", "guesses")} about the {MOST_PROPOSED_FOR} largest owners. None is
        counted until someone joins it.
      </p>
      {rows.map((group) => (
        <ProposalCard
          key={[group.owner, ...group.others].map(({ key }) => key).join()}
          spec={spec}
          group={group}
          join={joinOwnersAction}
          keepApart={keepApartAction}
        />
      ))}
      {pager(total)}
    </>
  );
}

async function decisions({ actor, page, pager }: View): Promise<ReactNode> {
  const { total, rows } = await listDecisions(actor, page);
  if (total === 0)
    return (
      <EmptyState title="Your team has decided nothing yet">
        Look through the proposed groups, or import a list of groups.
      </EmptyState>
    );
  return (
    <Card>
      <DecisionList decisions={rows} undo={undoOwnerDecisionAction} />
      {pager(total)}
    </Card>
  );
}

const TABS = [
  { name: undefined, label: "Who owns most", show: ranking },
  { name: "proposed", label: "Proposed groups", show: proposals },
  { name: "decisions", label: "Decisions", show: decisions },
];

export default workspacePage(async ({ actor, query }) => {
  const [spec, find, page] = [
    ownersField(specFromUrl(query)),
    (query.get("find") ?? "").slice(0, 200),
    pageOf(query),
  ];
  const tab = TABS.find(({ name }) => name === query.get("tab")) ?? TABS[0];
  const href = specHref("/owners", spec, { tab: tab.name, find: find || undefined });
  const pager = (total: number): ReactNode => (
    <Pager page={page} pageSize={PAGE_SIZE} total={total} href={href} />
  );
  return (
    <DataFrame
      tab="Owners"
      isLead={actor.role === "lead"}
      title="Owners"
      description="Spellings are joined for you. What you join or separate holds on every page and for later imports, in your team alone."
      actions={
        <>
          <LinkButton href={answersHref(specFromUrl(query))}>Show the landscape</LinkButton>
          <DownloadButton href="/api/owners">Export groups</DownloadButton>
          <ImportGroups team={actor.teamId} />
        </>
      }
    >
      <Tabs
        label="Owners"
        tabs={TABS.map(({ name, label }) => ({
          label,
          href: specHref("/owners", spec, { tab: name }),
          current: name === tab.name,
        }))}
      />
      {await tab.show({ actor, spec, find, page, pager })}
    </DataFrame>
  );
});
