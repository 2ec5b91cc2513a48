import { Fragment, type ReactNode } from "react";
import { ActionButton } from "@/components/ui/action-button";
import { Link } from "@/components/ui/link";
import { Table, unseen } from "@/components/ui/table";
import { counted, formatMinute } from "@/lib/base/format";
import type { Action } from "@/lib/base/result";
import type { ActionName, BehaviorEvent } from "@/lib/behavior/event";
import { patentHref, specHref } from "@/lib/query/search-url";

const LABELS: Record<ActionName, string> = {
  "search.custom": "Searched",
  "search.number": "Searched by number",
  "search.industry": "Searched by industry",
  "search.technology": "Searched by technology",
  "view.single": "Opened",
  "view.compare": "Compared",
  "analysis.answers": "Read a set’s answers",
  "analysis.map": "Viewed a map",
  "shortlist.change": "Changed a shortlist",
  "topics.edit": "Changed a topic",
  "briefing.edit": "Worked on a briefing",
  "analysis.chart2d": "Charted two attributes",
  "analysis.chart3d": "Charted three attributes",
  "analysis.quality": "Analysed quality",
  "bookmark.add": "Bookmarked",
  "bookmark.remove": "Removed a bookmark",
  "bookmark.verdict": "Gave a verdict",
  "bookmark.tag": "Changed a patent’s categories",
  "list.mark": "Marked a list",
  "list.undo": "Undid the marks on a list",
  "category.edit": "Edited a category",
  "subject.edit": "Edited a subject",
  "chart.map": "Worked on a claim chart",
  "paper.edit": "Changed a chart’s papers",
  "attachment.add": "Attached a PDF",
  "attachment.delete": "Deleted an attachment",
  "bookmark.note": "Changed a note",
  "export.list": "Exported a list",
  "export.single": "Exported a patent",
  "export.report": "Exported a report",
  "relevance.set": "Chose a set to screen",
  "relevance.accept": "Changed what counts as probably relevant",
  "relevance.sample": "Drew a random sample",
  "results.filter": "Filtered",
  "results.sort": "Sorted",
  "search.save": "Saved a search",
  "search.name": "Named a set",
  "search.delete": "Deleted a line of a search log",
  "watch.add": "Started a watch",
  "watch.change": "Changed a watch",
  "watch.clear": "Cleared hits, or put them back",
  "queue.assign": "Assigned families",
  "queue.change": "Changed an assignment",
  "mention.done": "Put a mention away, or back",
  "inventors.rank": "Ranked inventors",
  "mail.invite": "Mailed an invitation",
  "mail.digest": "Chose a digest",
  "collection.remove": "Removed a collection",
  "owner.view": "Viewed owners",
  "owner.decide": "Joined or separated owners",
  "owner.export": "Exported groups of owners",
  "patent.correct": "Corrected a patent",
  "recommendation.show": "Was shown recommendations",
  "recommendation.open": "Opened a recommendation",
  "recommendation.dismiss": "Dismissed a recommendation",
};

const LISTED_PATENTS = 2;

function Subject({ event }: { event: BehaviorEvent }): ReactNode {
  const { action, query, patents, detail, conditions, project } = event;
  if (action === "search.custom" && query && !detail) {
    return (
      <Link className="link line-clamp-2" href={specHref("/search", { text: query, project })}>
        {query}
      </Link>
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
              <Link className="link" href={patentHref(number)}>
                {number}
              </Link>{" "}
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
          <td>{LABELS[event.action]}</td>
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
