import type { ReactNode } from "react";
import { AssignButton } from "@/components/inbox/assign-button";
import { ExportMenu } from "@/components/patent/export-menu";
import { ActionButton } from "@/components/ui/action-button";
import { buttonClass, LinkButton } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { Pager, pageOf } from "@/components/ui/pager";
import { Tabs } from "@/components/ui/tabs";
import { HitTable } from "@/components/watches/hit-table";
import { countedFamilies, formatCount } from "@/lib/base/format";
import { specHref } from "@/lib/query/search-url";
import type { Actor } from "@/lib/server/access/actor";
import { RESULTS_A_PAGE } from "@/lib/server/results/get-results";
import { getHits } from "@/lib/server/watches/get-watch";
import { queueSpec, WATCH_PART_LABELS, watchHref } from "@/lib/watches/queue";
import type { HitLine, WatchView } from "@/lib/watches/views";
import { clearHitsAction } from "../actions";

const TABS = ["waiting", "judged", "cleared"] as const;

const EMPTY = {
  waiting: ["No hit is waiting", "Import a new file. Families that then come to match will wait here."],
  judged: ["No hit has a verdict yet", "Screen those that wait."],
  cleared: ["Nothing has been cleared", "Hits that are taken off the queue without a verdict are kept here."],
};

interface HitsProps {
  actor: Actor;
  watch: WatchView;
  query: URLSearchParams;
}

export async function Hits({ actor, watch, query }: HitsProps): Promise<ReactNode> {
  const { id, round, counts, project } = watch;
  const part = TABS.find((tab) => tab === query.get("show")) ?? "waiting";
  const isWaiting = part === "waiting";
  const asked = query.get("day") ?? undefined;
  const page = pageOf(query);
  const { total, lines, days, day } = await getHits(actor, id, { part, day: asked, page });
  const spec = queueSpec({ type: "watch", id, part, of: day }, project.id);
  const href = (state: Record<string, string | number | undefined>): string =>
    specHref(watchHref(id), {}, state);
  const tabs = TABS.map((tab) => ({
    label: `${WATCH_PART_LABELS[tab]} (${formatCount(counts[tab])})`,
    href: href({ show: tab }),
    current: tab === part,
  }));
  const clearOne = ({ row: { number } }: HitLine): ReactNode => (
    <ActionButton
      small
      tone="quiet"
      aria-label={`Clear ${number}`}
      action={clearHitsAction}
      input={{ id, round, number }}
    >
      Clear
    </ActionButton>
  );
  const dayLink = (label: string, one?: string): ReactNode => (
    <Link
      key={label}
      href={href({ show: part, day: one })}
      aria-current={one === day || undefined}
      className={buttonClass({
        small: true,
        tone: "quiet",
        className: "aria-[current]:bg-sunken aria-[current]:text-ink",
      })}
    >
      {label}
    </Link>
  );
  return (
    <>
      <Tabs label="Hits" tabs={tabs} />
      {total === 0 ? (
        <EmptyState title={EMPTY[part][0]}>{EMPTY[part][1]}</EmptyState>
      ) : (
        <Card>
          <div className="flex flex-wrap items-center gap-1.5">
            <h2 className="mr-auto text-base font-semibold">{countedFamilies(total)}, the likeliest first</h2>
            <LinkButton small tone="primary" href={specHref("/screen", spec)}>
              Screen
            </LinkButton>
            <AssignButton small spec={spec} />
            <LinkButton small href={specHref("/search", spec)}>
              Open as a list
            </LinkButton>
            <ExportMenu small spec={spec} />
            {isWaiting && (
              <ActionButton small action={clearHitsAction} input={{ id, round, day }}>
                Clear {formatCount(total)} without a verdict
              </ActionButton>
            )}
          </div>
          {days.length > 1 && (
            <nav aria-label="Days" className="flex flex-wrap gap-1">
              {dayLink("All days")}
              {days.map(([one, families]) => dayLink(`${one} (${formatCount(families)})`, one))}
            </nav>
          )}
          <HitTable lines={lines} spec={spec} actions={isWaiting ? clearOne : undefined} />
          <Pager page={page} pageSize={RESULTS_A_PAGE} total={total} href={href({ show: part, day })} />
        </Card>
      )}
    </>
  );
}
