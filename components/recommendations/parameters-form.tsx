"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { callAction, useAction } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Action, Result } from "@/lib/base/result";
import type { RecommendParameters } from "@/lib/recommend/parameters";
import type { ParameterPreview } from "@/lib/recommend/views";
import { ParameterFields, parametersIn } from "./parameter-fields";
import { ParameterPreviewView } from "./parameter-preview-view";

interface FormProps {
  saved: RecommendParameters;
  canEdit: boolean;
  save: Action<RecommendParameters | undefined>;
  preview: Action<{ parameters: RecommendParameters; query: string }, ParameterPreview>;
}

type Outcome = { done?: string; preview?: ParameterPreview };

export function ParametersForm({ saved, canEdit, save, preview }: FormProps): ReactNode {
  const router = useRouter();
  const hydrated = useHydrated();
  const [outcome, setOutcome] = useState<Outcome>({});
  const store = async (
    parameters: RecommendParameters | undefined,
    done: string,
  ): Promise<Result<unknown>> => {
    const result = await callAction(save, parameters);
    if (result.ok) {
      setOutcome({ done });
      router.refresh();
    }
    return result;
  };
  const { run, pending, error } = useAction(
    async ({ form, intent }: { form: HTMLFormElement; intent?: string }) => {
      setOutcome({});
      const parameters = parametersIn(form, saved);
      if (intent === "save") return store(parameters, "Saved for the whole team.");
      if (intent === "reset") {
        form.reset();
        return store(undefined, "The paper’s values are back.");
      }
      const result = await callAction(preview, {
        parameters,
        query: String(new FormData(form).get("query")),
      });
      if (result.ok) setOutcome({ preview: result.value });
      return result;
    },
  );
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const intent = event.nativeEvent.submitter?.getAttribute("value") ?? undefined;
    void run({ form: event.currentTarget, intent });
  };
  return (
    <form method="post" onSubmit={submit} className="flex flex-col gap-4">
      {canEdit ? (
        <fieldset
          disabled={!hydrated}
          aria-busy={pending}
          className="sticky top-0 z-10 -my-2 flex min-w-0 flex-wrap items-end gap-2 bg-bg py-2"
        >
          <Field label="Query to preview with" className="max-w-md flex-1 basis-56">
            <Input name="query" placeholder="Empty: your own home page" />
          </Field>
          <Button type="submit" value="preview" disabled={pending}>
            Preview
          </Button>
          <Button type="submit" value="save" tone="primary" disabled={pending}>
            Save
          </Button>
          <Button type="submit" value="reset" tone="quiet" formNoValidate disabled={pending}>
            Reset to the paper’s
          </Button>
        </fieldset>
      ) : (
        <Notice>Only a lead of the team can change these.</Notice>
      )}
      <Notice tone="danger">{error}</Notice>
      <Notice tone="good">{outcome.done}</Notice>
      {outcome.preview && <ParameterPreviewView preview={outcome.preview} />}
      <fieldset key={JSON.stringify(saved)} disabled={!canEdit} className="min-w-0">
        <ParameterFields saved={saved} />
      </fieldset>
    </form>
  );
}
