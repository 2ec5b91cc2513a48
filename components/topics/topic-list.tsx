"use client";

import { type ReactNode, useState } from "react";
import { seriesColor } from "@/components/charts/colors";
import { Button } from "@/components/ui/button";
import { Input, TickBox } from "@/components/ui/fields";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { figures, Table, unseen } from "@/components/ui/table";
import { useChange } from "@/components/ui/use-action";
import { formatPercent } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import type { EditedTopics, NamedTopic } from "@/lib/topics/edited-topics";
import { MOST_NAME_LENGTH, type TopicChange } from "@/lib/topics/topic-change";

const SHOWN_WORDS = 8;

export interface TopicListProps extends Pick<EditedTopics, "topics" | "dropped"> {
  origin: TopicChange["origin"];
  /** For each topic, where its families are. */
  hrefs?: string[];
  /** Only a lead is given it. */
  action?: Action<TopicChange, void>;
}

/** A set's topics, which a lead can rename, merge and drop. */
export function TopicList({ topics, dropped, origin, hrefs, action }: TopicListProps): ReactNode {
  const { run, disabled, error } = useChange<TopicChange, void>(
    (input, team) => action?.(input, team) ?? Promise.reject(new Error()),
  );
  const [ticked, setTicked] = useState<string[]>([]);
  const [renamed, setRenamed] = useState<string>();
  const chosen = topics.filter(({ id }) => ticked.includes(id));

  async function apply(some: NamedTopic[], change: TopicChange["change"]): Promise<void> {
    const { kind, ref, project } = origin;
    const seen = some.map(({ signatures, editId }) => ({ signatures, editId }));
    await run({ origin: { kind, ref, project }, topics: seen, change }, () => {
      setTicked([]);
      setRenamed(undefined);
    });
  }

  const button = (topic: NamedTopic, label: string, onClick: () => void): ReactNode => (
    <Button small tone="quiet" aria-label={`${label}: ${topic.name}`} {...{ disabled, onClick }}>
      {label}
    </Button>
  );

  return (
    <Card
      title="Topics"
      description={
        action
          ? "Found from wording and classes. Your changes hold for the team’s briefings, maps and inventors, also after an import."
          : "Found from wording and classes. A lead can rename, merge and drop them."
      }
      actions={
        action && (
          <Button disabled={disabled || chosen.length < 2} onClick={() => apply(chosen, { type: "merge" })}>
            Merge the ticked
          </Button>
        )
      }
    >
      <Notice tone="danger">{error}</Notice>
      <Table
        label="Topics"
        columns={[
          "Topic",
          ...figures("Families"),
          "Words",
          "Classes",
          action && unseen("Changes", "print:hidden"),
        ]}
      >
        {topics.map((topic, place) => (
          <tr key={topic.id}>
            <td className="min-w-56">
              <div className="flex items-center gap-2">
                {action && (
                  <TickBox
                    aria-label={`Merge: ${topic.name}`}
                    className="print:hidden"
                    disabled={disabled}
                    value={topic.id}
                    ticked={ticked}
                    onTick={setTicked}
                  />
                )}
                <span
                  aria-hidden
                  className="size-2.5 shrink-0 rounded-sm"
                  style={{ background: seriesColor(place) }}
                />
                {renamed === topic.id ? (
                  <RenameForm
                    name={topic.name}
                    disabled={disabled}
                    onSave={(name) => apply([topic], { type: "rename", name })}
                    onCancel={() => setRenamed(undefined)}
                  />
                ) : hrefs ? (
                  <Link href={hrefs[place]} className="font-medium text-accent hover:underline">
                    {topic.name}
                  </Link>
                ) : (
                  <span className="font-medium">{topic.name}</span>
                )}
              </div>
            </td>
            <td className="text-right">{formatPercent(topic.share)}</td>
            <td className="min-w-64 text-muted">
              {topic.words
                .slice(0, SHOWN_WORDS)
                .map(({ word }) => word)
                .join(", ")}
            </td>
            <td className="text-muted">{topic.classes.join(", ")}</td>
            {action && (
              <td className="text-right whitespace-nowrap print:hidden">
                {topic.editId && button(topic, "Reset", () => apply([topic], { type: "reset" }))}
                {button(topic, "Rename", () => setRenamed(topic.id))}
                {button(topic, "Drop", () => apply([topic], { type: "drop" }))}
              </td>
            )}
          </tr>
        ))}
      </Table>
      {dropped.map((topic) => (
        <p key={topic.id} className="flex flex-wrap items-center gap-2 text-muted">
          Dropped: {topic.name} ({formatPercent(topic.share)})
          {action && button(topic, "Restore", () => apply([topic], { type: "restore" }))}
        </p>
      ))}
    </Card>
  );
}

interface RenameFormProps {
  name: string;
  disabled: boolean;
  onSave(name: string): void;
  onCancel(): void;
}

function RenameForm({ name, disabled, onSave, onCancel }: RenameFormProps): ReactNode {
  return (
    <form
      className="flex items-center gap-1"
      onKeyDown={({ key }) => key === "Escape" && onCancel()}
      onSubmit={(event) => {
        event.preventDefault();
        onSave(String(new FormData(event.currentTarget).get("name")));
      }}
    >
      <Input
        name="name"
        aria-label="The topic’s name"
        defaultValue={name}
        maxLength={MOST_NAME_LENGTH}
        required
        autoFocus
        onFocus={({ target }) => target.select()}
      />
      <Button small type="submit" tone="primary" disabled={disabled}>
        Save
      </Button>
      <Button small tone="quiet" onClick={onCancel}>
        Cancel
      </Button>
    </form>
  );
}
