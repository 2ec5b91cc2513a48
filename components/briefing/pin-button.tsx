"use client";

import { Check, Pin } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, type ButtonLook, LinkButton } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Menu } from "@/components/ui/menu";
import { ErrorText } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import { useLoadingBar } from "@/components/ui/use-loading-bar";
import type { Action } from "@/lib/base/result";
import type { ProjectName } from "@/lib/projects/project-view";

export interface Pinning {
  /** The projects that may take this set's charts. */
  targets: ProjectName[];
  action: Action<{ project: string; address: string }, number>;
}

interface PinButtonProps extends Pinning, ButtonLook {
  /** Of the analysis page that shows the chart. */
  address: string;
  label?: string;
  /** Names the chart for a screen reader. */
  of?: string;
}

/** Give it the address as its `key`, so that another chart starts unpinned. */
export function PinButton({
  targets,
  action,
  address,
  label = "Pin to a briefing",
  of,
  ...look
}: PinButtonProps): ReactNode {
  const { run, pending, disabled, error } = useAction(action);
  const [pinned, setPinned] = useState<{ project: ProjectName; added: number }>();
  useLoadingBar(pending);
  async function pin(project: ProjectName): Promise<void> {
    const result = await run({ project: project.id, address });
    if (result.ok) setPinned({ project, added: result.value });
  }
  if (targets.length === 0) return null;
  const text = (
    <>
      <Pin aria-hidden />
      {pending ? "Pinning…" : label}
      {of && <span className="sr-only">: {of}</span>}
    </>
  );
  return (
    <div className="flex max-w-full flex-wrap items-center gap-2 print:hidden">
      <span role="status" className="empty:hidden">
        {pinned && (
          <LinkButton small={look.small} tone="quiet" href={`/projects/${pinned.project.id}/briefing`}>
            <Check aria-hidden className="text-good" />
            {pinned.added > 0 ? "Pinned" : "Already pinned"}: open the briefing
          </LinkButton>
        )}
      </span>
      {targets.length === 1 && !targets[0].personal ? (
        <Button {...look} title={targets[0].name} disabled={disabled} onClick={() => pin(targets[0])}>
          {text}
        </Button>
      ) : (
        <Menu label={text} {...look}>
          {targets.map((project) => (
            <button key={project.id} type="button" disabled={disabled} onClick={() => pin(project)}>
              {project.name}
            </button>
          ))}
          <hr />
          <Link href="/projects?for=landscape">New project…</Link>
        </Menu>
      )}
      <ErrorText>{error}</ErrorText>
    </div>
  );
}
