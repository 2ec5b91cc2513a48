import type { ReactNode } from "react";
import { formatCount } from "@/lib/base/format";
import { LinkButton } from "./button";

const MAX_PAGE = 10_000_000;

/** The page that an address asks for, counted from 1. */
export function pageOf(query: URLSearchParams, name: string = "page"): number {
  return Math.min(MAX_PAGE, Math.max(1, Math.floor(Number(query.get(name))) || 1));
}

interface PagerProps {
  /** For a second pager on one page. */
  label?: string;
  page: number;
  pageSize: number;
  total: number;
  /** The address of the list, in which the parameter `name` is set to each page. */
  href: string;
  name?: string;
}

export function Pager({
  label = "Pages",
  page,
  pageSize,
  total,
  href,
  name = "page",
}: PagerProps): ReactNode {
  const last = Math.max(1, Math.ceil(total / pageSize));
  if (last === 1 && page === 1) return null;
  const step = (text: string, target: number): ReactNode => {
    const url = new URL(href, "http://localhost");
    url.searchParams.set(name, String(target));
    return (
      <LinkButton small href={url.pathname + url.search + url.hash}>
        {text}
      </LinkButton>
    );
  };
  return (
    <nav aria-label={label} className="flex flex-wrap items-center justify-center gap-2 print:hidden">
      {page > 2 && step("First", 1)}
      {page > 1 && step("Previous", Math.min(last, page - 1))}
      <span className="px-2 text-xs text-muted tabular-nums">
        Page {formatCount(page)} of {formatCount(last)}
      </span>
      {page < last && step("Next", page + 1)}
      {page < last - 1 && step("Last", last)}
    </nav>
  );
}
