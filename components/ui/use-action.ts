"use client";

import { unstable_rethrow, useRouter } from "next/navigation";
import { useState } from "react";
import type { Action, Result } from "@/lib/base/result";
import { useHydrated } from "./use-hydrated";
import { useLoadingBar } from "./use-loading-bar";

export interface ActionState<Input, Output> {
  run(input: Input): Promise<Result<Output>>;
  pending: boolean;
  /** For its button: it is pending, or the page's scripts do not run yet. */
  disabled: boolean;
  error?: string;
}

/** The id of the team that is on the screen. */
export function pageTeam(): string | undefined {
  return document.querySelector<HTMLElement>("main[data-team]")?.dataset.team;
}

/** Calls a server action in the name of the team that is on the screen. A lost connection comes back as a failure like any other. */
export async function callAction<Input, Output>(
  action: Action<Input, Output>,
  input: Input,
): Promise<Result<Output>> {
  try {
    return await action(input, pageTeam());
  } catch (error) {
    unstable_rethrow(error);
    return {
      ok: false,
      code: "unavailable",
      message: "The server could not do this. Check that it is running, and retry.",
    };
  }
}

export function useAction<Input, Output>(action: Action<Input, Output>): ActionState<Input, Output> {
  const [calls, setCalls] = useState(0);
  const [error, setError] = useState<string>();
  const hydrated = useHydrated();
  const run = async (input: Input): Promise<Result<Output>> => {
    setCalls((count) => count + 1);
    const result = await callAction(action, input).finally(() => setCalls((count) => count - 1));
    setError(result.ok ? undefined : result.message);
    return result;
  };
  return { run, pending: calls > 0, disabled: calls > 0 || !hydrated, error };
}

interface ChangeState<Input, Output> extends Omit<ActionState<Input, Output>, "run"> {
  run(input: Input, onDone?: (value: Output) => void): Promise<Result<Output>>;
}

/** For an action that changes what the page shows. After success `onDone` is called, and the page is refreshed. */
export function useChange<Input, Output>(action: Action<Input, Output>): ChangeState<Input, Output> {
  const router = useRouter();
  const state = useAction(action);
  useLoadingBar(state.pending);
  return {
    ...state,
    async run(input, onDone) {
      const result = await state.run(input);
      if (!result.ok) return result;
      onDone?.(result.value);
      router.refresh();
      return result;
    },
  };
}
