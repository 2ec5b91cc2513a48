import { sum } from "d3-array";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { pageOf } from "@/components/ui/pager";
import { counted, countedFamilies, formatCount, formatDay } from "@/lib/base/format";
import { onPage } from "@/lib/base/on-page";
import { specHref } from "@/lib/query/search-url";
import { queueSpec, watchHref } from "@/lib/watches/queue";
import { type Inbox, INBOX_LINES_A_PAGE } from "@/lib/watches/views";
import { DueDate } from "./due-date";
import { InboxLine, InboxSection } from "./inbox-section";
import { QueueCount, ScreenButton } from "./queue-link";

interface QueuesProps {
  inbox: Inbox;
  query: URLSearchParams;
}

function shown<Line>(lines: Line[], query: URLSearchParams, id: string): Line[] {
  return onPage(lines, pageOf(query, id), INBOX_LINES_A_PAGE);
}

export function AssignedSection({
  inbox: { assigned },
  query,
  userId,
}: QueuesProps & { userId: string }): ReactNode {
  const [count, today] = [sum(assigned, (one) => one.waiting), formatDay(new Date())];
  return (
    <InboxSection
      id="assigned"
      title="Assigned to you"
      lines={["assignments", assigned.length]}
      {...{ count, query }}
    >
      {shown(assigned, query, "assigned").map(({ id, name, project, by, due, waiting, total }) => {
        const spec = queueSpec({ type: "assignment", id, part: "waiting", of: userId }, project.id);
        return (
          <InboxLine
            key={id}
            title={name}
            href={specHref("/screen", spec)}
            detail={`${project.name} · from ${by}`}
          >
            <DueDate due={due} today={today} />
            <QueueCount count={waiting} spec={spec}>
              {formatCount(waiting)} of {formatCount(total)} left
            </QueueCount>
            <ScreenButton spec={spec} name={name} />
          </InboxLine>
        );
      })}
    </InboxSection>
  );
}

export function DisputedSection({ inbox: { disputed }, query }: QueuesProps): ReactNode {
  const count = sum(disputed, (one) => one.families);
  return (
    <InboxSection id="disputed" title="Disputed" lines={["disputes", disputed.length]} {...{ count, query }}>
      {shown(disputed, query, "disputed").map(({ project: { id, name }, families }) => {
        const spec = queueSpec({ type: "disputed", id, part: "mine" }, id);
        return (
          <InboxLine
            key={id}
            title={name}
            href={specHref("/screen", spec)}
            detail="A colleague’s verdict differs from yours."
          >
            <QueueCount count={families} spec={spec}>
              {countedFamilies(families)}
            </QueueCount>
            <ScreenButton spec={spec} name={`the disputes in ${name}`} />
          </InboxLine>
        );
      })}
    </InboxSection>
  );
}

export function NewSection({ inbox: { watches, newFamilies: count }, query }: QueuesProps): ReactNode {
  return (
    <InboxSection id="new" title="New from watches" lines={["watches", watches.length]} {...{ count, query }}>
      {shown(watches, query, "new").map(({ id, name, project, families, oldest, outside, problem }) => {
        const spec = queueSpec({ type: "watch", id, part: "unassigned" }, project.id);
        return (
          <InboxLine
            key={id}
            title={name}
            href={watchHref(id)}
            detail={project.name + (oldest ? ` · since ${oldest}` : "")}
          >
            {problem && <Badge tone="danger">Cannot be checked</Badge>}
            {outside > 0 && (
              <Badge tone="warn">{counted(outside, "match", "matches")} outside its collections</Badge>
            )}
            {families > 0 && (
              <>
                <QueueCount count={families} spec={spec}>
                  {formatCount(families)} new
                </QueueCount>
                <ScreenButton spec={spec} name={name} />
              </>
            )}
          </InboxLine>
        );
      })}
    </InboxSection>
  );
}
