"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Input } from "@/components/ui/fields";
import { Card } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { counted, countedFamilies } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import type { Grounds } from "@/lib/owners/proposals";
import type { ProposedGroup } from "@/lib/owners/views";
import type { SearchSpec } from "@/lib/query/search-spec";
import { OWNER_COLUMNS, OwnerCells } from "./owner-cells";
import type { JoinAction } from "./owner-table";

const LIKENESS: Record<NonNullable<Grounds["likeness"]>, string> = {
  slip: "Differs by a letter",
  cut: "One name may be cut off",
  abbreviation: "May be an abbreviation",
  longer: "One name extends the other",
  order: "The same words",
  lead: "The same first word",
  script: "Another script",
};

function evidence({ likeness, inventors, families }: Grounds): string {
  const shared = [
    inventors > 0 && counted(inventors, "inventor"),
    families > 0 && countedFamilies(families),
  ].filter(Boolean);
  return `${likeness ? LIKENESS[likeness] : "Another name"} · ${shared.length > 0 ? `${shared.join(" and ")} in common` : "nothing else in common"}`;
}

/** A first word alone is often a coincidence, so such an owner is not ticked at first. */
function isLikely({ likeness, inventors, families }: Grounds): boolean {
  return likeness !== "lead" || inventors + families > 0;
}

interface ProposalCardProps {
  spec: SearchSpec;
  group: ProposedGroup;
  join: JoinAction;
  keepApart: Action<{ keys?: string[] }>;
}

export function ProposalCard({
  spec,
  group: { owner, others },
  join,
  keepApart,
}: ProposalCardProps): ReactNode {
  const [ticked, setTicked] = useState(() =>
    others.filter(({ grounds }) => isLikely(grounds)).map(({ key }) => key),
  );
  const [parent, setParent] = useState("");
  const keys = [owner.key, ...ticked];
  return (
    <Card>
      <Table
        label={`Proposed for ${owner.name}`}
        columns={[...OWNER_COLUMNS, { label: "Evidence", className: "min-w-56 md:min-w-md" }]}
      >
        <tr>
          <OwnerCells spec={spec} owner={owner} />
          <td />
        </tr>
        {others.map((other) => (
          <tr key={other.key}>
            <OwnerCells spec={spec} owner={other} ticking={{ ticked, onTick: setTicked }} />
            <td className="text-muted">{evidence(other.grounds)}</td>
          </tr>
        ))}
      </Table>
      {ticked.length > 0 ? (
        <div className="flex flex-wrap items-center gap-2">
          <div className="w-56">
            <Input
              aria-label={`Parent of ${owner.name}`}
              placeholder="Parent’s name (optional)"
              value={parent}
              onChange={(event) => setParent(event.target.value)}
            />
          </div>
          <ActionButton action={join} input={{ keys, parent }} aria-label={`Join with ${owner.name}`}>
            Join
          </ActionButton>
          <ActionButton action={keepApart} input={{ keys }} aria-label={`Keep apart from ${owner.name}`}>
            Keep apart
          </ActionButton>
        </div>
      ) : (
        <p className="flex h-8 items-center text-muted">Tick the owners to join, or to keep apart.</p>
      )}
    </Card>
  );
}
