"use client";

import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { useTeamHref } from "./page-team";
import { useLoadingBar } from "./use-loading-bar";

interface Navigation {
  navigate(href: string, options?: { scroll?: boolean }): void;
  pending: boolean;
}

/** Goes to another address as a `Link` does, with the loading bar up until its page has arrived. */
export function useNavigation(): Navigation {
  const router = useRouter();
  const teamHref = useTeamHref();
  const [pending, startTransition] = useTransition();
  useLoadingBar(pending);
  return {
    navigate: (href, options) => startTransition(() => router.push(teamHref(href), options)),
    pending,
  };
}
