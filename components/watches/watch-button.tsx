"use client";

import { Eye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { ProjectField } from "@/components/inbox/project-field";
import { useProjectChoices, useTeamActions } from "@/components/inbox/team-actions";
import { ActionForm } from "@/components/ui/action-form";
import type { ButtonLook } from "@/components/ui/button";
import { DialogButton } from "@/components/ui/dialog-button";
import { Checkbox, Field, Input } from "@/components/ui/fields";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { Result } from "@/lib/base/result";
import { isWholeCollection, MAX_WATCH_NAME } from "@/lib/watches/target";
import type { WatchChoice } from "@/lib/watches/watch-choices";

interface WatchProps {
  /** What can be watched from here. `lib/watches/watch-choices.ts` makes the usual ones. */
  choices: WatchChoice[];
  /** The project being worked in. With none, the person chooses. */
  project?: string;
}

function WatchForm({ choices, project: given }: WatchProps): ReactNode {
  const { watch } = useTeamActions();
  const loaded = useProjectChoices();
  const [project, setProject] = useState(given);
  const [chosen, setChosen] = useState(0);
  const [made, setMade] = useState<string>();
  const { target, name } = choices[chosen];
  const isFiltered =
    target.kind === "search" && target.spec.filters.collection && !isWholeCollection(target.spec);
  if (made) {
    return (
      <Notice tone="good">
        Watching. What comes to match from now on will wait in the inbox.{" "}
        <TextLink href={made} className="underline">
          Open the watch
        </TextLink>
      </Notice>
    );
  }
  const submit = (
    { name, everywhere }: { name: string; everywhere?: string },
    team?: string,
  ): Promise<Result<string>> =>
    watch({ name, project, target, keepCollections: Boolean(isFiltered) && !everywhere }, team);
  return (
    <ActionForm action={submit} onDone={setMade} submitLabel="Start watching">
      {choices.length > 1 && (
        <fieldset className="flex flex-col">
          <legend className="sr-only">What to watch</legend>
          {choices.map(({ label }, place) => (
            <Checkbox
              key={label}
              type="radio"
              name="choice"
              label={label}
              checked={place === chosen}
              onChange={() => setChosen(place)}
            />
          ))}
        </fieldset>
      )}
      <Field label="Name of the watch">
        <Input
          key={name}
          name="name"
          defaultValue={name.slice(0, MAX_WATCH_NAME)}
          maxLength={MAX_WATCH_NAME}
          required
        />
      </Field>
      {loaded?.ok && (
        <ProjectField
          projects={loaded.value.projects}
          value={project}
          onChange={given ? undefined : setProject}
          hint="Its hits are judged there, and reach everyone who can open it."
        />
      )}
      {isFiltered && (
        <Checkbox
          name="everywhere"
          defaultChecked
          label="Cover every collection, also those of later files"
        />
      )}
    </ActionForm>
  );
}

export function WatchButton({ choices, project, ...look }: WatchProps & ButtonLook): ReactNode {
  if (choices.length === 0) return null;
  const label = (
    <>
      <Eye aria-hidden />
      Watch
    </>
  );
  return (
    <DialogButton {...look} label={label} title={choices.length > 1 ? "Watch for" : choices[0].label}>
      <WatchForm choices={choices} project={project} />
    </DialogButton>
  );
}
