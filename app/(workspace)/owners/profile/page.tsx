import { type ReactElement, Suspense } from "react";
import { workspacePage } from "@/app/page-guard";
import { Citations } from "@/components/owners/citations";
import { Inventors } from "@/components/owners/inventors";
import { NameForms } from "@/components/owners/name-forms";
import { OutputChart } from "@/components/owners/output-chart";
import { RoleSwitch } from "@/components/owners/role-switch";
import { SubjectChart } from "@/components/owners/subject-chart";
import { SummaryTable } from "@/components/owners/summary-table";
import { LinkButton } from "@/components/ui/button";
import { TextLink } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { WatchButton } from "@/components/watches/watch-button";
import type { Count } from "@/lib/owners/profile";
import { markHref, ownerHref, ownersField } from "@/lib/owners/views";
import { isEverything } from "@/lib/query/search-spec";
import { specFromUrl, specHref } from "@/lib/query/search-url";
import { compareOwners, ownerTopics } from "@/lib/server/owners/compare-owners";
import { listNames } from "@/lib/server/owners/list-owners";
import { ownerChoices } from "@/lib/watches/watch-choices";
import { Record } from "../../record";
import { joinOwnersAction, separateNamesAction } from "../actions";

export const metadata = { title: "Owner" };

/** One owner, or up to five side by side. */
export default workspacePage(async ({ actor, query }) => {
  const spec = ownersField(specFromUrl(query));
  const comparison = await compareOwners(actor, spec, query.getAll("of"));
  const { label, owners, classes, hasCurrent } = comparison;
  const keys = owners.map(({ key }) => key);
  const only = owners.length === 1 ? owners[0] : undefined;
  const shown = { spec, comparison, href: (count: Count) => markHref(spec, keys, count) };
  const topics = async (): Promise<ReactElement> => (
    <SubjectChart
      {...shown}
      title="Topics"
      axis="Topic"
      note="Found by a model, from wording and classes."
      subjects={await ownerTopics(actor, spec, keys)}
    />
  );
  const hasPatents = owners.some(({ total }) => total.families > 0);
  return (
    <Page
      title={only ? only.name : `${owners.length} owners compared`}
      description={
        <>
          {label}
          {!isEverything(spec) && (
            <>
              {" · "}
              <TextLink href={ownerHref({ owners: spec.owners, project: spec.project }, ...keys)}>
                Show all their patents
              </TextLink>
            </>
          )}
        </>
      }
      actions={
        <>
          {hasCurrent && <RoleSwitch spec={spec} href={(changed) => ownerHref(changed, ...keys)} />}
          <LinkButton href={specHref("/owners", spec, { of: keys })}>Compare with…</LinkButton>
          <WatchButton
            choices={ownerChoices(keys, owners.map(({ name }) => name).join(", "), spec.owners)}
            project={spec.project}
          />
        </>
      }
    >
      <Record
        action="owner.view"
        search={spec.search}
        project={spec.project}
        detail={{ owners: keys.join("; ").slice(0, 1000) }}
      />
      {hasPatents ? (
        <>
          <SummaryTable {...shown} />
          <OutputChart {...shown} />
          <div className={only ? "grid gap-4 lg:grid-cols-2 lg:[&>:only-child]:col-span-2" : "grid gap-4"}>
            <Suspense fallback={<p className="p-4 text-muted">Finding the topics…</p>}>{topics()}</Suspense>
            <SubjectChart
              {...shown}
              title="Classes"
              axis="Main group"
              note="A family counts in each of its main groups."
              subjects={classes}
            />
          </div>
          <Inventors {...shown} />
          <Citations {...shown} />
        </>
      ) : (
        <EmptyState
          title="They own none of these patents"
          actions={
            only && (
              <LinkButton
                href={specHref("/search", { text: `assignee:"${only.name.replace(/["\\*?]/g, " ")}"` })}
              >
                Search for the name
              </LinkButton>
            )
          }
        >
          An inventor who is listed as an applicant does not own what was filed for an organisation.
        </EmptyState>
      )}
      {only && (
        <NameForms
          owner={only}
          names={await listNames(actor, only.key)}
          join={joinOwnersAction}
          separate={separateNamesAction}
        />
      )}
    </Page>
  );
});
