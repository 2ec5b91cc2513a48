"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button, LinkButton } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { useChange } from "@/components/ui/use-action";
import { countedFamilies } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import { mapHref, type MapRequest, type PointedFamily } from "@/lib/map/map-view";
import type { BulkResult, UndoResult } from "@/lib/projects/bulk";
import type { ProjectName } from "@/lib/projects/project-view";
import { patentHref } from "@/lib/query/search-url";

interface ChosenFamiliesProps {
  request: MapRequest;
  count: number;
  examples: PointedFamily[];
  projects: ProjectName[];
  categorise: Action<MapRequest & { project: string; name: string; count: number }, BulkResult>;
  undo: Action<{ project: string; id: string }, UndoResult>;
}

/** What a lasso or a region holds, and what can be done with it. Give it the choice as its `key`. */
export function ChosenFamilies({
  request,
  count,
  examples,
  projects,
  ...actions
}: ChosenFamiliesProps): ReactNode {
  const { spec, colour, choice } = request;
  const [categorise, undo] = [useChange(actions.categorise), useChange(actions.undo)];
  const [done, setDone] = useState<BulkResult>();

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [project, name] = [String(form.get("project")), String(form.get("name"))];
    void categorise.run({ ...request, count, project, name }, setDone);
  }
  const takeBack = (project: string, id: string): void =>
    void undo.run({ project, id }, () => setDone(undefined));
  return (
    <Card
      title={<span role="status">{countedFamilies(count)} chosen</span>}
      description={[choice.area && "Within the lasso", choice.region, choice.shade]
        .filter(Boolean)
        .join(" · ")}
      actions={
        <>
          {count > 0 && (
            <LinkButton href={mapHref(spec, colour, { ...choice, count }, "/analysis/patents")}>
              List them
            </LinkButton>
          )}
          <LinkButton tone="quiet" scroll={false} href={mapHref(spec, colour)}>
            Clear
          </LinkButton>
        </>
      }
    >
      {count === 0 ? (
        <p className="text-muted">Drag around some dots, or choose a region by its name.</p>
      ) : (
        <>
          <ul aria-label="Some of them" className="flex flex-col gap-1 text-sm">
            {examples.map(({ number, title }) => (
              <li key={number} className="line-clamp-2">
                <Link href={patentHref(number, spec)} className="text-accent hover:underline">
                  {title ?? number}
                </Link>
              </li>
            ))}
          </ul>
          <form onSubmit={submit} className="flex flex-wrap items-end gap-2 border-t pt-3 print:hidden">
            <Field label="Category" className="grow">
              <Input name="name" required placeholder="A new or an existing one" />
            </Field>
            <Field label="Project" className="grow">
              <Select
                name="project"
                defaultValue={projects.find(({ personal }) => !personal)?.id}
                options={projects.map(({ id, name }) => [id, name])}
              />
            </Field>
            <Button type="submit" tone="primary" disabled={categorise.disabled}>
              Put in the category
            </Button>
          </form>
        </>
      )}
      <Notice tone="danger">{categorise.error ?? undo.error}</Notice>
      {done && (
        <Notice tone="good">
          {done.description}.{" "}
          <Link
            className="text-accent underline"
            scroll={false}
            href={mapHref({ ...spec, project: done.project }, "category")}
          >
            Colour by category
          </Link>{" "}
          {done.id && (
            <Button small disabled={undo.pending} onClick={() => takeBack(done.project, done.id ?? "")}>
              Undo
            </Button>
          )}
        </Notice>
      )}
    </Card>
  );
}
