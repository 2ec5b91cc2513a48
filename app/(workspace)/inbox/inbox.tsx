import type { ReactNode } from "react";
import { AssignedSection, DisputedSection, NewSection } from "@/components/inbox/inbox-queues";
import { InboxSection } from "@/components/inbox/inbox-section";
import { MentionLines } from "@/components/inbox/mention-lines";
import { RefreshOnReturn } from "@/components/outbox/refresh-on-return";
import { TextLink } from "@/components/ui/link";
import { EmptyState } from "@/components/ui/notice";
import { pageOf } from "@/components/ui/pager";
import { ClearingList } from "@/components/watches/clearing-list";
import { StillChecking } from "@/components/watches/still-checking";
import { counted } from "@/lib/base/format";
import { newSearchId } from "@/lib/base/search-id";
import type { PersonActor } from "@/lib/server/access/actor";
import { getInbox } from "@/lib/server/inbox/get-inbox";
import { countMentions, listMentions } from "@/lib/server/inbox/mentions";
import { undoClearingAction } from "../watches/actions";
import { settleMentionAction } from "./actions";

interface InboxProps {
  actor: PersonActor;
  query: URLSearchParams;
}

async function Mentions({ actor, query, done }: InboxProps & { done: boolean }): Promise<ReactNode> {
  const [total, id] = [await countMentions(actor, done), done ? "earlier" : "mentioned"];
  if (total === 0) return null;
  const title = done ? "Earlier mentions" : "Mentions";
  return (
    <InboxSection {...{ id, title, query }} count={total} lines={[title.toLowerCase(), total]}>
      <MentionLines
        mentions={await listMentions(actor, { done, page: pageOf(query, id) })}
        done={done}
        settle={settleMentionAction}
      />
    </InboxSection>
  );
}

/** What waits for the person: assigned, mentioned, disputed, new. */
export async function Inbox({ actor, query }: InboxProps): Promise<ReactNode> {
  const inbox = await getInbox(actor);
  const { assigned, mentions, disputed, watches, clearings, watching, checking } = inbox;
  const hasEarlier = !query.has("earlier") && (await countMentions(actor, true)) > 0;
  return (
    <>
      <RefreshOnReturn stamp={newSearchId()} />
      {checking && <StillChecking />}
      {assigned.length + mentions + disputed.length + watches.length === 0 && (
        <EmptyState title="Nothing waits for you">
          {watching > 0
            ? `You follow ${counted(watching, "watch", "watches")}. Import a new file to feed ${watching > 1 ? "them" : "it"}.`
            : "Choose Watch on a search, an owner, an inventor or a patent. What later files add to it will wait here, with whatever colleagues assign to you or mention you in."}
        </EmptyState>
      )}
      <AssignedSection inbox={inbox} query={query} userId={actor.userId} />
      <Mentions actor={actor} query={query} done={false} />
      <DisputedSection inbox={inbox} query={query} />
      <NewSection inbox={inbox} query={query} />
      <ClearingList clearings={clearings} undo={undoClearingAction} />
      {query.has("earlier") && <Mentions actor={actor} query={query} done />}
      <p className="flex flex-wrap gap-x-4">
        <TextLink href="/queues">All watches and assignments</TextLink>
        {hasEarlier && <TextLink href="/?earlier=1#earlier">Earlier mentions</TextLink>}
      </p>
    </>
  );
}
