import { Fragment, type ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { TextLink } from "@/components/ui/link";
import { Table, unseen } from "@/components/ui/table";
import { counted, formatMinute } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import { ACTION_LABELS, type BehaviorEvent } from "@/lib/behavior/event";
import { patentHref, specHref } from "@/lib/query/search-url";

const LISTED_PATENTS = 2;

function Subject({ event }: { event: BehaviorEvent }): ReactNode {
  const { action, query, patents, detail, conditions, project } = event;
  if (action === "search.custom" && query && !detail) {
    return (
      <TextLink className="line-clamp-2" href={specHref("/search", { text: query, project })}>
        {query}
      </TextLink>
    );
  }
  if (action.startsWith("search.")) {
    return <span className="line-clamp-2">{query ?? conditions.map(({ term }) => term).join(", ")}</span>;
  }
  return (
    <>
      {patents.length > LISTED_PATENTS
        ? `${counted(patents.length, "patent")} `
        : patents.map((number) => (
            <Fragment key={number}>
              <TextLink href={patentHref(number)}>{number}</TextLink>{" "}
            </Fragment>
          ))}
      <span className="text-muted">{detail?.verdict ?? detail?.by ?? detail?.format}</span>
    </>
  );
}

interface HistoryTableProps {
  events: (BehaviorEvent & { id: number })[];
  deleteEvent: Action<{ id?: number }>;
}

export function HistoryTable({ events, deleteEvent }: HistoryTableProps): ReactNode {
  return (
    <Table
      label="History"
      columns={["When (UTC)", "Action", { label: "What", className: "w-1/2" }, unseen("Actions")]}
    >
      {events.map((event) => (
        <tr key={event.id} className="*:py-1 *:align-middle">
          <td className="text-muted sm:whitespace-nowrap">{formatMinute(event.at)}</td>
          <td>{ACTION_LABELS[event.action]}</td>
          <td>
            <Subject event={event} />
          </td>
          <td className="text-right">
            <ActionButton small tone="quiet" action={deleteEvent} input={{ id: event.id }}>
              Delete
            </ActionButton>
          </td>
        </tr>
      ))}
    </Table>
  );
}
