import type { ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { DialogButton } from "@/components/ui/dialog-button";
import { Field, Input } from "@/components/ui/fields";
import { figures, Table } from "@/components/ui/table";
import type { Action } from "@/lib/base/result";
import { queueSpec } from "@/lib/watches/queue";
import type { AssignmentProgress } from "@/lib/watches/views";
import { DueDate } from "./due-date";
import { QueueCount } from "./queue-link";

function PeopleTable({
  assignment: { id, name, project, people },
}: {
  assignment: AssignmentProgress;
}): ReactNode {
  return (
    <Table
      label={`Progress of ${name}`}
      columns={[
        { label: "Person", className: "w-1/3" },
        { label: "Progress", className: "w-1/3" },
        ...figures("Judged", "Waiting"),
      ]}
    >
      {people.map(({ id: of, name: person, gone, done, total }) => (
        <tr key={of}>
          <td>
            {person} {gone && <Badge tone="warn">no longer in the project</Badge>}
          </td>
          <td className="align-middle!">
            <div
              role="img"
              aria-label={`${done} of ${total}`}
              className="h-1.5 overflow-hidden rounded-full bg-sunken"
            >
              <div className="h-full bg-accent" style={{ width: `${(100 * done) / total}%` }} />
            </div>
          </td>
          <td className="text-right">
            <QueueCount
              count={done}
              spec={queueSpec({ type: "assignment", id, part: "done", of }, project.id)}
            />
          </td>
          <td className="text-right">
            <QueueCount
              count={total - done}
              spec={queueSpec({ type: "assignment", id, part: "waiting", of }, project.id)}
            />
          </td>
        </tr>
      ))}
    </Table>
  );
}

interface AssignmentCardProps {
  assignment: AssignmentProgress;
  today: string;
  change: Action<{ id: string; withdrawn?: boolean; due?: string }>;
}

export function AssignmentCard({ assignment, today, change }: AssignmentCardProps): ReactNode {
  const { id, name, project, by, due, withdrawn, changeable, people } = assignment;
  const isDone = people.every(({ done, total }) => done === total);
  return (
    <li className="flex flex-col gap-1.5 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
          <h3 className="font-medium">{name}</h3>
          <p className="text-xs text-muted">
            {project.name} · from {by}
          </p>
        </div>
        {withdrawn ? <Badge>Withdrawn</Badge> : isDone && <Badge tone="good">Done</Badge>}
        <DueDate due={due} today={today} done={isDone || withdrawn} />
        {changeable && !withdrawn && !isDone && (
          <DialogButton small label="Change the date" title="Due date">
            <ActionForm inline action={change} submitLabel="Save" doneLabel="Saved.">
              <input type="hidden" name="id" value={id} />
              <Field label="Due">
                <Input type="date" name="due" defaultValue={due} />
              </Field>
            </ActionForm>
          </DialogButton>
        )}
        {changeable && (withdrawn || !isDone) && (
          <ActionButton small action={change} input={{ id, withdrawn: !withdrawn }}>
            {withdrawn ? "Restore" : "Withdraw"}
          </ActionButton>
        )}
      </div>
      {!withdrawn && <PeopleTable assignment={assignment} />}
    </li>
  );
}
