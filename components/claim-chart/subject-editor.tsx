"use client";

import { sum } from "d3-array";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Select, Textarea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { useAction, useChange } from "@/components/ui/use-action";
import { useHydrated } from "@/components/ui/use-hydrated";
import { counted } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import { editable, type EditedFeature, savable } from "@/lib/claim-chart/edit-features";
import { draftFeatures } from "@/lib/claim-chart/feature-words";
import { splitFeatures } from "@/lib/claim-chart/split-features";
import {
  CUT_OFF_NOTES,
  MAX_SUBJECT_LENGTH,
  type Subject,
  type SubjectDraft,
  type SubjectEdit,
} from "@/lib/claim-chart/subject";
import type { PatentDraft } from "@/lib/claim-chart/take-claim";
import { FeatureListEditor } from "./feature-list-editor";

type Fields = Omit<SubjectDraft, "features">;

interface SubjectEditorProps {
  project: string;
  saved?: Subject;
  findings: Record<string, number>;
  /** The cut-off date of an invention that has not been filed. */
  today: string;
  draftFromPatent: Action<{ number: string; claim?: number }, PatentDraft>;
  save: Action<SubjectEdit & { draft: SubjectDraft }>;
}

export function SubjectEditor({
  project,
  saved,
  findings,
  today,
  ...actions
}: SubjectEditorProps): ReactNode {
  const hydrated = useHydrated();
  const [lookUp, saving] = [useAction(actions.draftFromPatent), useChange(actions.save)];
  const [fields, setFields] = useState<Fields>(
    saved ?? { kind: "claim", text: "", cutOff: today, cutOffBasis: "entered" },
  );
  const [features, setFeatures] = useState(() => editable(saved?.features ?? []));
  const [claim, setClaim] = useState(String(saved?.claim ?? 1));
  /** Features and date follow the text and the number until someone has set them. */
  const [isSet, setIsSet] = useState({ features: Boolean(saved), date: Boolean(saved) });
  const [asksForClaim, setAsksForClaim] = useState(false);
  const edit = (some: Partial<Fields>): void => setFields((known) => ({ ...known, ...some }));
  const editFeatures = (edited: EditedFeature[]): void => {
    setFeatures(edited);
    setIsSet({ ...isSet, features: true });
  };
  const split = ({ text, kind }: Fields): void =>
    setFeatures(
      editable(draftFeatures(splitFeatures(text.slice(0, MAX_SUBJECT_LENGTH), kind)), saved?.features),
    );
  const editText = (some: Partial<Fields>): void => {
    edit({ ...some, claim: undefined });
    if (!isSet.features) split({ ...fields, ...some });
  };

  const takeFromPatent = async (withClaim: boolean): Promise<void> => {
    setAsksForClaim(withClaim);
    const result = await lookUp.run({
      number: fields.number ?? "",
      claim: withClaim ? Number(claim) : undefined,
    });
    if (!result.ok) return;
    const { number, date = { cutOff: "", cutOffBasis: "entered" }, taken } = result.value;
    const keepsDate = isSet.date && (number === saved?.number || !saved);
    if (!keepsDate) edit(date);
    if (!taken) return;
    edit({ number, kind: "claim", text: taken.text, claim: taken.claim });
    setFeatures(editable(taken.features, saved?.features));
  };

  const draft = { ...fields, features: features.map(savable) };
  const save = async (): Promise<void> => {
    const lost =
      saved?.features.filter(({ id }) => findings[id] && !features.some((one) => one.id === id)) ?? [];
    const discards = sum(lost, ({ id }) => findings[id]);
    const question = `This deletes ${counted(discards, "finding")} on the former ${lost.map(({ label }) => label).join(", ")}, with quotations and comments. Save anyway?`;
    if (discards > 0 && !window.confirm(question)) return;
    await saving.run({ project, version: saved?.version ?? 0, discards, draft });
  };
  const isSaved =
    saved &&
    JSON.stringify(draft) === JSON.stringify({ ...saved, features: editable(saved.features).map(savable) });

  return (
    <fieldset
      disabled={!hydrated}
      className="grid min-w-0 grid-cols-1 items-start gap-4 lg:grid-cols-[2fr_3fr]"
    >
      <Card
        title="What is searched for"
        description="Take a claim from a patent, or paste a claim or a description."
      >
        <form
          className="flex flex-wrap items-end gap-2"
          onSubmit={(event) => {
            event.preventDefault();
            void takeFromPatent(true);
          }}
        >
          <Field label="Its publication, if any" className="flex-1 basis-40">
            <Input
              value={fields.number ?? ""}
              onChange={({ target }) => edit({ number: target.value, claim: undefined })}
              onBlur={() => fields.number && !isSet.date && void takeFromPatent(false)}
            />
          </Field>
          <Field label="Claim" className="w-16">
            <Input type="number" min={1} value={claim} onChange={({ target }) => setClaim(target.value)} />
          </Field>
          <Button type="submit">Take this claim</Button>
        </form>
        <Notice tone="danger">{asksForClaim && lookUp.error}</Notice>
        <Field label="Text">
          <Textarea
            rows={10}
            value={fields.text}
            onChange={({ target }) => editText({ text: target.value })}
          />
        </Field>
        <div className="flex flex-wrap gap-2">
          <Field label="The text is">
            <Select
              value={fields.kind}
              onChange={({ target }) => editText({ kind: target.value as Fields["kind"] })}
            >
              <option value="claim">a claim</option>
              <option value="description">an invention’s description</option>
            </Select>
          </Field>
          <Field label="Cut-off date">
            <Input
              type="date"
              value={fields.cutOff}
              onChange={({ target }) => {
                edit({ cutOff: target.value, cutOffBasis: "entered" });
                setIsSet({ ...isSet, date: true });
              }}
            />
          </Field>
        </div>
        {fields.cutOffBasis !== "entered" && (
          <Notice tone={fields.cutOffBasis === "publication" ? "warn" : "info"}>
            This is {CUT_OFF_NOTES[fields.cutOffBasis]}.{" "}
            {fields.cutOffBasis !== "priority" &&
              "Enter the priority date if the publication’s front page gives one."}
          </Notice>
        )}
        <p className="text-xs text-muted">
          Searches and recommendations in this project keep to what was published before this day, and leave
          out the publication’s own family.
        </p>
      </Card>
      <Card
        title="Features"
        description="Each is a row of the chart. Its words are searched for and coloured: add synonyms, phrases, or a word’s start with *."
        actions={
          isSet.features && (
            <Button small onClick={() => split(fields)}>
              Split the text again
            </Button>
          )
        }
      >
        <FeatureListEditor features={features} findings={findings} onChange={editFeatures} />
      </Card>
      <div className="sticky bottom-0 flex flex-wrap items-center gap-3 bg-bg py-2 lg:col-span-2">
        <Button tone="primary" disabled={saving.pending || isSaved} onClick={save}>
          Save the subject
        </Button>
        <span role="status" className={isSaved ? "text-good" : "text-muted"}>
          {isSaved ? "Saved" : fields.text && "Not saved yet"}
        </span>
        <Notice tone="danger">{saving.error}</Notice>
      </div>
    </fieldset>
  );
}
