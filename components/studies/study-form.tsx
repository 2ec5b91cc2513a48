"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input, Select } from "@/components/ui/fields";
import { JobProgress } from "@/components/ui/job-progress";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { useAction } from "@/components/ui/use-action";
import { useNavigation } from "@/components/ui/use-navigation";
import { counted } from "@/lib/base/format";
import type { JobStatus } from "@/lib/base/job-status";
import type { Action } from "@/lib/base/result";
import { fewestNeeds } from "@/lib/evaluation/paired-test";
import {
  DEFAULT_RUBRIC,
  type JudgeChoice,
  type NeedDesign,
  type Rubric,
  STUDY_LIMITS,
  type StudyDesign,
} from "@/lib/evaluation/study-design";
import type { RecommendParameters } from "@/lib/recommend/parameters";
import { JudgePicker } from "./judge-picker";
import { MethodPicker, methodRow } from "./method-picker";
import { NeedPicker, type NeedRow } from "./need-picker";
import { studyHref } from "./study-href";

interface StudyFormProps {
  needs: NeedDesign[];
  people: JudgeChoice[];
  parameters: RecommendParameters;
  findSeeds: Action<string, NeedDesign[]>;
  /** Gives the id of the job that pools the study, which will be the study's too. */
  create: Action<StudyDesign, string>;
}

function plainFields(form: HTMLFormElement): Pick<StudyDesign, "name" | "overlap" | "rubric" | "judges"> {
  const data = new FormData(form);
  const text = (name: string): string => String(data.get(name));
  const experts = text("experts")
    .split("\n")
    .filter((name) => name.trim());
  return {
    name: text("name"),
    overlap: Number(text("overlap")) / 100,
    rubric: {
      question: text("question"),
      labels: data.getAll("label").map(String),
      relevantFrom: Number(text("relevantFrom")) as Rubric["relevantFrom"],
    },
    judges: [
      ...data.getAll("judge").map((userId) => ({ userId: String(userId) })),
      ...experts.map((name) => ({ name })),
    ],
  };
}

export function StudyForm({ people, parameters, findSeeds, ...props }: StudyFormProps): ReactNode {
  const { navigate } = useNavigation();
  const create = useAction(props.create);
  const [jobId, setJobId] = useState<string>();
  const [failure, setFailure] = useState<string>();
  const [rows, setRows] = useState<NeedRow[]>(props.needs.map((need) => ({ ...need, chosen: false })));
  const [methods, setMethods] = useState(() => [
    methodRow("hybrid", []),
    { ...methodRow("paper", []), id: 2 },
  ]);
  const [depth, setDepth] = useState("10");
  const needs = rows.filter(({ chosen }) => chosen);
  const submit = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    const made = await create.run({
      ...plainFields(event.currentTarget),
      needs,
      methods,
      depth: Number(depth),
    });
    setFailure(undefined);
    if (made.ok) setJobId(made.value);
  };
  const onEnd = (job?: JobStatus): void => {
    if (job?.state === "done") return navigate(studyHref(job.id, "judges"));
    setFailure(job?.error);
    setJobId(undefined);
  };
  return (
    <>
      {/* Outside the form, since each set of parameters is a form of its own. */}
      <Card title="Methods" description="To compare two sets of parameters, add the same method twice.">
        <MethodPicker rows={methods} onChange={setMethods} teamParameters={parameters} />
      </Card>
      <form method="post" onSubmit={submit} className="flex flex-col gap-4">
        <Card
          title="Information needs"
          description="Judges see each need’s title and description, and a seed patent’s text. The patents that a need starts from are left out of every method’s results: a project’s bookmarks, a saved search’s first ten, or the seed."
        >
          <NeedPicker rows={rows} onChange={setRows} findSeeds={findSeeds} />
          <Field label="Depth: results per method and need">
            <Input
              type="number"
              required
              min={1}
              max={STUDY_LIMITS.depth}
              className="w-24"
              value={depth}
              onChange={(event) => setDepth(event.target.value)}
            />
          </Field>
        </Card>
        <Card title="Rubric">
          <Field label="The question">
            <Input name="question" required defaultValue={DEFAULT_RUBRIC.question} />
          </Field>
          <div className="grid gap-2 sm:grid-cols-2">
            {DEFAULT_RUBRIC.labels.map((label, grade) => (
              <Field key={grade} label={`Grade ${grade} means`}>
                <Input name="label" required defaultValue={label} />
              </Field>
            ))}
          </div>
          <Field label="Counts as relevant">
            <Select
              name="relevantFrom"
              className="w-48"
              defaultValue={DEFAULT_RUBRIC.relevantFrom}
              options={[1, 2, 3].map((grade) => [grade, `Grade ${grade}${grade < 3 ? " and up" : ""}`])}
            />
          </Field>
        </Card>
        <Card title="Judges">
          <JudgePicker people={people} />
          <Field label="Percent of the patents that go to two judges" hint="Agreement is measured on these.">
            <Input
              name="overlap"
              type="number"
              required
              min={0}
              max={100}
              defaultValue={25}
              className="w-24"
            />
          </Field>
        </Card>
        <Field label="Name of the study" hint="Judges see it.">
          <Input name="name" required maxLength={100} />
        </Field>
        {needs.length > 0 && methods.length > 1 && needs.length < fewestNeeds(methods.length) && (
          <Notice tone="warn">
            With {counted(needs.length, "need")}, no method can come out as a clear winner. That takes at
            least {fewestNeeds(methods.length)} for {methods.length} methods, and many more if they are close.
          </Notice>
        )}
        <Notice tone="danger">{create.error ?? failure}</Notice>
        {jobId && <JobProgress id={jobId} cancellable onEnd={onEnd} />}
        <div className="flex flex-wrap items-center gap-3">
          <Button type="submit" tone="primary" disabled={create.disabled || jobId !== undefined}>
            Pool and freeze
          </Button>
          <span className="text-muted">
            At most {counted(needs.length * methods.length * Number(depth), "patent")} to judge. Only the
            judges can be changed afterwards.
          </span>
        </div>
      </form>
    </>
  );
}
