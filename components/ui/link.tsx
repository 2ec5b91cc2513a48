"use client";

import { clsx } from "clsx";
import NextLink, { useLinkStatus } from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { useTeamHref } from "./page-team";
import { useLoadingBar } from "./use-loading-bar";

/** A link's status can be read only from inside it. */
function LinkStatus(): null {
  useLoadingBar(useLinkStatus().pending);
  return null;
}

/** A link within the app. It does not prefetch: a results page holds hundreds, and each page is made on request. */
export function Link({
  children,
  href,
  ...props
}: ComponentProps<typeof NextLink> & { href: string }): ReactNode {
  const teamHref = useTeamHref();
  return (
    <NextLink prefetch={false} href={teamHref(href)} {...props}>
      {children}
      <LinkStatus />
    </NextLink>
  );
}

/** One that looks like a link. */
export function TextLink({ className, ...props }: ComponentProps<typeof Link>): ReactNode {
  return <Link className={clsx("link", className)} {...props} />;
}
