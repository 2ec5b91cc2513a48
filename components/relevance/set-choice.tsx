"use client";

import { type ReactNode, useState } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { LinkButton } from "@/components/ui/button";
import { Field, Select } from "@/components/ui/fields";
import { countedFamilies } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import type { LogLine } from "@/lib/projects/project-view";
import { searchSpec, type SearchSpec } from "@/lib/query/search-spec";
import { specHref } from "@/lib/query/search-url";
import { wholeSet } from "@/lib/relevance/settings";
import type { RelevanceView } from "@/lib/relevance/views";

interface SetChoiceProps {
  project: string;
  view: RelevanceView;
  log: LogLine[];
  choose: Action<{ spec: SearchSpec }, unknown>;
}

const addressOf = (spec: SearchSpec): string => specHref("", wholeSet(spec));

export function SetChoice({ project, view, log, choose }: SetChoiceProps): ReactNode {
  const { set, progress, accepted, sample } = view;
  const lines = log.filter(({ spec }) => !spec.likelyFrom && !spec.likelyBelow);
  const together = lines.map(({ ordinal }) => `#${ordinal}`).reverse();
  const others = [
    { label: "All patents", spec: searchSpec({ project }) },
    ...(lines.length > 1
      ? [
          {
            label: "The hits of all these searches",
            spec: searchSpec({ project, text: together.join(" OR ") }),
          },
        ]
      : []),
    ...lines.map(({ ordinal, label, spec }) => ({ label: `#${ordinal} ${label}`, spec })),
  ].filter(({ spec }) => addressOf(spec) !== addressOf(set.spec));
  const [picked, pick] = useState(-1);
  const screen = (sort: SearchSpec["sort"]): string => specHref("/screen", { ...set.spec, sort });
  return (
    <div className="flex flex-wrap items-end gap-2">
      <Field label="The set being screened" className="max-w-xl flex-1 basis-64">
        <Select
          className="w-full"
          value={picked}
          onChange={(event) => pick(Number(event.target.value))}
          options={others.map(({ label }, place) => [place, label.slice(0, 120)])}
        >
          <option value={-1}>
            {set.label.slice(0, 120)} ({countedFamilies(progress.total)})
          </option>
        </Select>
      </Field>
      {others[picked] ? (
        <ActionButton
          tone="primary"
          action={choose}
          input={{ spec: others[picked].spec }}
          confirm={
            accepted || sample
              ? "The threshold and the sample belong to the present set, and will be dropped. Verdicts stay."
              : undefined
          }
        >
          Use this set
        </ActionButton>
      ) : (
        <>
          <LinkButton tone="primary" href={screen("likely")}>
            Screen most likely first
          </LinkButton>
          <LinkButton href={screen("uncertain")}>Screen most uncertain first</LinkButton>
          <LinkButton href={specHref("/search", { ...set.spec, sort: "likely" })}>List</LinkButton>
        </>
      )}
    </div>
  );
}
