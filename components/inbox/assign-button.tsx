"use client";

import { type ReactNode, useState } from "react";
import { ActionForm } from "@/components/ui/action-form";
import type { ButtonLook } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { Checkbox, Field, Input } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { countedFamilies, formatCount } from "@/lib/base/format";
import type { SearchSpec } from "@/lib/query/search-spec";
import type { Assigned } from "@/lib/watches/assignment";
import { ProjectField } from "./project-field";
import { useProjectChoices, useTeamActions } from "./team-actions";

interface AssignProps {
  /** With no project in it, the person chooses one. */
  spec: Partial<SearchSpec>;
  /** The ticked publications, which are then assigned instead of the set. */
  numbers?: string[];
  /** The patents of the set that were unticked. */
  except?: number[];
}

function Outcome({ families, skipped }: Assigned): ReactNode {
  return (
    <Notice tone="good">
      Assigned {countedFamilies(families)}.{" "}
      {skipped > 0 && `Left out ${formatCount(skipped)} that already waited with someone. `}
      <TextLink href="/queues" className="underline">
        See the progress, or withdraw it
      </TextLink>
    </Notice>
  );
}

function AssignForm({ spec, numbers, except }: AssignProps): ReactNode {
  const { assign } = useTeamActions();
  const [project, setProject] = useState(spec.project);
  const loaded = useProjectChoices(project);
  const [ticked, setTicked] = useState<string[]>([]);
  const [assigned, setAssigned] = useState<Assigned>();
  if (assigned) return <Outcome {...assigned} />;
  if (!loaded) return <p className="text-muted">Loading…</p>;
  if (!loaded.ok) return <Notice tone="danger">{loaded.message}</Notice>;

  const { projects, people: colleagues } = loaded.value;
  const people = colleagues.map(({ id }) => id).filter((id) => ticked.includes(id));

  return (
    <ActionForm
      action={assign}
      given={{ spec, numbers, except, project, people }}
      onDone={setAssigned}
      submitLabel="Assign"
    >
      <ProjectField
        projects={projects}
        value={project}
        onChange={spec.project ? undefined : setProject}
        hint="The verdicts go there. Only those who can open it can be chosen."
      />
      <fieldset className="flex min-w-0 flex-col gap-1">
        <legend className="mb-1 text-xs font-medium text-muted">To</legend>
        {colleagues.length > 2 && (
          <Checkbox
            label="Everyone"
            checked={people.length === colleagues.length}
            onChange={({ target }) => setTicked(target.checked ? colleagues.map(({ id }) => id) : [])}
          />
        )}
        <div className="grid max-h-44 grid-cols-2 gap-x-3 overflow-y-auto">
          {colleagues.map(({ id, name }) => (
            <Checkbox
              key={id}
              label={name}
              checked={people.includes(id)}
              onChange={({ target }) =>
                setTicked(target.checked ? [...people, id] : people.filter((one) => one !== id))
              }
            />
          ))}
        </div>
      </fieldset>
      <fieldset className="flex flex-col">
        <legend className="mb-1 text-xs font-medium text-muted">How</legend>
        <Checkbox type="radio" name="sharing" value="evenly" defaultChecked label="Share it out evenly" />
        <Checkbox type="radio" name="sharing" value="each" label="Each of them reads all" />
      </fieldset>
      <div className="flex flex-wrap gap-3">
        <Field label="Due">
          <Input type="date" name="due" />
        </Field>
        <Field label="Name (optional)" className="flex-1 basis-40">
          <Input name="name" maxLength={120} />
        </Field>
      </div>
    </ActionForm>
  );
}

export function AssignButton({ spec, numbers, except, ...look }: AssignProps & ButtonLook): ReactNode {
  return (
    <DialogButton {...look} label="Assign" title="Assign for a verdict">
      <AssignForm spec={spec} numbers={numbers} except={except} />
    </DialogButton>
  );
}
