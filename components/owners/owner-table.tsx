"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { replaceParam } from "@/components/ui/replace-param";
import { Table } from "@/components/ui/table";
import { useChange } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Action } from "@/lib/base/result";
import { MOST_COMPARED, ownerHref, type OwnerRow } from "@/lib/owners/views";
import type { SearchSpec } from "@/lib/query/search-spec";
import { OWNER_COLUMNS, OwnerCells } from "./owner-cells";

export type JoinAction = Action<{ keys?: string[]; parent?: string }>;

/** The ticked owners are in the address, so they outlast a search for another. */
export function OwnerTable({
  spec,
  rows,
  join,
}: {
  spec: SearchSpec;
  rows: OwnerRow[];
  join: JoinAction;
}): ReactNode {
  const [params, hydrated] = [useSearchParams(), useHydrated()];
  const [ticked, setTicked] = useState(() => params.getAll("of"));
  const [parent, setParent] = useState("");
  const [isDone, setDone] = useState(false);
  const { run, pending, error } = useChange(join);
  const tick = (keys: string[]): void => {
    setTicked(keys);
    setDone(false);
    replaceParam("of", keys);
  };
  const joinTicked = (): void =>
    void run({ keys: ticked, parent }, () => {
      tick([]);
      setParent("");
      setDone(true);
    });
  if (rows.length === 0) return null;
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <span role="status" className="mr-auto text-muted">
          {isDone
            ? "Joined. You can undo this under Decisions."
            : ticked.length > 0
              ? `${ticked.length} ticked`
              : `Tick owners to join them, or 2 to ${MOST_COMPARED} to compare them.`}
        </span>
        {ticked.length > 0 && (
          <Button small onClick={() => tick([])}>
            Clear
          </Button>
        )}
        {ticked.length >= 2 && ticked.length <= MOST_COMPARED ? (
          <LinkButton small tone="primary" href={ownerHref(spec, ...ticked)}>
            Compare
          </LinkButton>
        ) : (
          <Button small disabled>
            Compare
          </Button>
        )}
        <div className="w-48">
          <Input
            aria-label="Parent’s name"
            placeholder="Parent’s name (optional)"
            value={parent}
            onChange={(event) => setParent(event.target.value)}
          />
        </div>
        <Button small disabled={pending || ticked.length < (parent.trim() ? 1 : 2)} onClick={joinTicked}>
          Join
        </Button>
      </div>
      <Notice tone="danger">{error}</Notice>
      <Table label="Owners" columns={OWNER_COLUMNS}>
        {rows.map((owner) => (
          <tr key={owner.key}>
            <OwnerCells spec={spec} owner={owner} ticking={{ ticked, onTick: tick, disabled: !hydrated }} />
          </tr>
        ))}
      </Table>
    </>
  );
}
