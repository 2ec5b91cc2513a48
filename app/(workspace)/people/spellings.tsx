import type { ReactNode } from "react";
import { PeopleDecisions } from "@/components/people/decision-list";
import { DoubtList } from "@/components/people/doubt-list";
import { MergeSearch } from "@/components/people/merge-search";
import { ActionForm } from "@/components/ui/action-form";
import { Checkbox } from "@/components/ui/fields";
import { Card } from "@/components/ui/page";
import { counted } from "@/lib/base/format";
import { getPersonNames, type PersonNames } from "@/lib/server/people/get-person-names";
import { pageActor } from "@/lib/server/web/page-actor";
import { findPeopleAction, mergeAction, splitAction, undoDecisionAction } from "./actions";

/** A card for a person's page: how the sources spell them, and for a lead, merging and splitting. */
export async function PersonSpellings({ personId }: { personId: string }): Promise<ReactNode> {
  const names = await getPersonNames(await pageActor(), personId);
  if (!names) return null;
  const { profile, corrections } = names;
  const description = corrections
    ? "Merges and splits apply to your team alone, and can be undone."
    : "A lead of your team can merge and split people.";
  return (
    <Card title="Spellings" description={description}>
      <ul aria-label="Spellings" className="flex flex-wrap gap-x-5 gap-y-1">
        {profile.spellings.map(({ spelling, patents }) => (
          <li key={spelling}>
            {spelling} <span className="text-muted">{counted(patents, "patent")}</span>
          </li>
        ))}
      </ul>
      {corrections && <Corrections key={corrections.patents.length} personId={personId} {...corrections} />}
    </Card>
  );
}

function Corrections({
  personId,
  doubts,
  decisions,
  patents,
}: NonNullable<PersonNames["corrections"]> & { personId: string }): ReactNode {
  return (
    <div className="flex flex-col gap-3 border-t pt-3 print:hidden">
      {doubts.length > 0 && <DoubtList doubts={doubts} merge={mergeAction} split={splitAction} />}
      <details>
        <summary className="cursor-pointer font-medium">Merge with someone else</summary>
        <div className="pt-2">
          <MergeSearch personId={personId} find={findPeopleAction} merge={mergeAction} />
        </div>
      </details>
      {patents.length > 1 && (
        <details>
          <summary className="cursor-pointer font-medium">Split off a namesake’s patents</summary>
          <ActionForm action={splitAction} submitLabel="Split off">
            <input type="hidden" name="kind" value="split" />
            <input type="hidden" name="personId" value={personId} />
            <div className="mt-2 flex max-h-80 flex-col gap-1 overflow-y-auto">
              {patents.map(({ id, number, title, spelling, assignee, year }) => (
                <Checkbox
                  key={id}
                  name="patentIds[]"
                  value={id}
                  className="shrink-0"
                  label={
                    <>
                      {number} {title}
                      <span className="block text-xs text-muted">
                        {[spelling, assignee, year].filter(Boolean).join(" · ")}
                      </span>
                    </>
                  }
                />
              ))}
            </div>
          </ActionForm>
        </details>
      )}
      {decisions.length > 0 && <PeopleDecisions decisions={decisions} undo={undoDecisionAction} />}
    </div>
  );
}
