"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { QueryPreview } from "@/components/search-forms/query-preview";
import { Button, LinkButton } from "@/components/ui/button";
import { Field, Input, Textarea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useAction } from "@/components/ui/use-action";
import type { Action } from "@/lib/base/result";
import type { NewNode, NodeEdit, TopicNode, TreeName } from "@/lib/query/trees/topic-tree";

export interface TreeActions {
  add: Action<NewNode, string>;
  change: Action<NodeEdit>;
  remove: Action<{ tree: TreeName; id: string; version: string }>;
}

interface NodeFormProps {
  tree: TreeName;
  parentId: string | null;
  /** Absent for a new node. */
  node?: TopicNode;
  actions: TreeActions;
  closeHref: string;
  /** Further buttons. */
  children?: ReactNode;
}

export function NodeForm({ tree, parentId, node, actions, closeHref, children }: NodeFormProps): ReactNode {
  const router = useRouter();
  // Only what was typed is kept here, so that an untouched field follows another lead's change.
  const [typed, setTyped] = useState<{ name?: string; query?: string }>({});
  const { name = "", query = "" } = { ...node, ...typed };
  const { run, disabled, error } = useAction<void, unknown>((_none, pageTeam) =>
    node
      ? actions.change(
          {
            tree,
            id: node.id,
            name: { was: node.name, now: name },
            query: { was: node.query, now: query },
          },
          pageTeam,
        )
      : actions.add({ tree, parentId, name, query }, pageTeam),
  );
  const submit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const result = await run();
    if (result.ok) router.replace(closeHref, { scroll: false });
    if (result.ok || result.code === "conflict") router.refresh();
  };
  return (
    <form onSubmit={submit} className="flex flex-col gap-3">
      <Field label={node ? "Name" : "Name of the new node"}>
        <Input
          required
          autoFocus
          value={name}
          onChange={({ target }) => setTyped({ ...typed, name: target.value })}
        />
      </Field>
      <Field
        label="Query"
        hint="In any dialect. Left empty, the node finds all that the nodes under it find."
      >
        <Textarea
          rows={3}
          spellCheck={false}
          className="font-mono text-xs"
          value={query}
          onChange={({ target }) => setTyped({ ...typed, query: target.value })}
        />
      </Field>
      {typed.query && <QueryPreview text={query} />}
      <Notice tone="danger">{error}</Notice>
      <div className="flex flex-wrap items-center gap-2">
        <Button type="submit" tone="primary" disabled={disabled}>
          Save
        </Button>
        <LinkButton href={closeHref} scroll={false}>
          Cancel
        </LinkButton>
        {children}
      </div>
    </form>
  );
}
