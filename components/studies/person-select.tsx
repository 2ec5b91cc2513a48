import type { ReactNode } from "react";
import { Select } from "@/components/ui/fields";
import type { JudgeChoice } from "@/lib/evaluation/study-design";

export function PersonSelect({ people, label }: { people: JudgeChoice[]; label: string }): ReactNode {
  return (
    <Select name="userId" aria-label={label} options={people.map(({ userId, name }) => [userId, name])} />
  );
}
