import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import type { ResultItem } from "@/lib/evaluation/study-results";

export function ItemName({
  studyId,
  item: { id, number, title, isHeld },
}: {
  studyId: string;
  item: ResultItem;
}): ReactNode {
  return (
    <div className="min-w-52">
      {isHeld ? <TextLink href={`/studies/${studyId}/items/${id}`}>{number}</TextLink> : number}
      <div className={isHeld ? undefined : "text-muted"}>{isHeld ? title : "Not in your collections"}</div>
    </div>
  );
}
