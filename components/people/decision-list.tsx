import type { ReactNode } from "react";
import { DecisionList } from "@/components/ui/decision-list";
import { counted } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import type { Decision } from "@/lib/patent/people/decisions";

function describe({ kind, sides: [person, other] }: Decision): string {
  const patents = counted(other.patents, "patent");
  return {
    merge: `Merged ${other.name} (${patents}) into ${person.name}`,
    apart: `Kept ${other.name} (${patents}) apart from ${person.name}`,
    split: `Split ${patents} off from ${person.name}`,
    together: `Kept ${patents} with ${person.name}`,
  }[kind];
}

export function PeopleDecisions({
  decisions,
  undo,
}: {
  decisions: Decision[];
  undo: Action<{ id: string }>;
}): ReactNode {
  const rows = decisions.map((one) => ({ id: one.id, text: describe(one), at: one.createdAt }));
  return <DecisionList decisions={rows.reverse()} undo={undo} />;
}
