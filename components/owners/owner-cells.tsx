import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { CountLink } from "@/components/ui/count-link";
import { TickBox } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { figures, unseen } from "@/components/ui/table";
import { formatCount } from "@/lib/base/format";
import { ownerHref, ownerPatentsHref, type OwnerRow } from "@/lib/owners/views";
import type { SearchSpec } from "@/lib/query/search-spec";

export const OWNER_COLUMNS = [unseen("Ticked"), "Owner", ...figures("Families")];

interface OwnerCellsProps {
  spec: SearchSpec;
  owner: OwnerRow;
  /** Absent for one that cannot be ticked. */
  ticking?: { ticked: string[]; onTick(keys: string[]): void; disabled?: boolean };
}

export function OwnerCells({ spec, owner, ticking }: OwnerCellsProps): ReactNode {
  const { key, name, isPerson, families, otherNames, moreNames } = owner;
  return (
    <>
      <td>{ticking && <TickBox aria-label={name} value={key} {...ticking} />}</td>
      <td className="w-full min-w-48">
        <TextLink href={ownerHref(spec, key)} className="font-medium">
          {name}
        </TextLink>{" "}
        {isPerson && <Badge>Person</Badge>}
        {otherNames.length > 0 && (
          <span className="line-clamp-1 text-xs text-muted">
            Also {otherNames.join("; ")}
            {moreNames > 0 && ` and ${formatCount(moreNames)} more`}
          </span>
        )}
      </td>
      <td className="text-right tabular-nums">
        <CountLink count={families} href={ownerPatentsHref(spec, key)} />
      </td>
    </>
  );
}
