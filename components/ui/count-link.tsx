import type { ComponentProps, ReactNode } from "react";
import { formatCount } from "@/lib/base/format";
import { Link } from "./link";

interface CountLinkProps extends ComponentProps<typeof Link> {
  count: number;
}

/** A count that opens what it counts, unless that is nothing. `children` gives it in words. */
export function CountLink({
  count,
  children,
  className = "inline-block min-w-6",
  ...link
}: CountLinkProps): ReactNode {
  if (count === 0) return <span className="text-muted tabular-nums">{children ?? 0}</span>;
  return (
    <Link className={`link tabular-nums ${className}`} {...link}>
      {children ?? formatCount(count)}
    </Link>
  );
}
