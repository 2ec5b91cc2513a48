import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { Card } from "@/components/ui/page";
import { pageOf, Pager } from "@/components/ui/pager";
import { formatCount } from "@/lib/base/format";
import { INBOX_LINES_A_PAGE } from "@/lib/watches/views";

interface InboxSectionProps {
  /** Also names its page in the address, since each section turns its own. */
  id: string;
  query: URLSearchParams;
  title: string;
  count: number;
  /** What its lines are, and how many there are on all pages. */
  lines: [name: string, total: number];
  children: ReactNode;
}

export function InboxSection({ id, query, title, count, lines, children }: InboxSectionProps): ReactNode {
  const [name, total] = lines;
  if (total === 0) return null;
  const heading = (
    <span id={id} className="scroll-mt-8">
      {title} <span className="font-normal text-muted tabular-nums">{formatCount(count)}</span>
    </span>
  );
  return (
    <Card title={heading}>
      <ul aria-label={title} className="-my-2 flex flex-col divide-y">
        {children}
      </ul>
      <Pager
        label={`Pages of ${name}`}
        page={pageOf(query, id)}
        pageSize={INBOX_LINES_A_PAGE}
        total={total}
        href={`/?${query}`}
        name={id}
      />
    </Card>
  );
}

interface InboxLineProps {
  title: string;
  href: string;
  /** Beneath the title. */
  detail: ReactNode;
  /** At the end of the line. */
  children?: ReactNode;
}

export function InboxLine({ title, href, detail, children }: InboxLineProps): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
      <div className="min-w-0 flex-1 basis-44 wrap-anywhere">
        <TextLink href={href} className="font-medium">
          {title}
        </TextLink>
        <div className="text-xs text-muted">{detail}</div>
      </div>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">{children}</div>
    </li>
  );
}
