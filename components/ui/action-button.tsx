"use client";

import type { ReactNode } from "react";
import type { Action } from "@/lib/base/result";
import { Button, type ButtonLook } from "./button";
import { ErrorText } from "./notice";
import { useChange } from "./use-action";
import { useNavigation } from "./use-navigation";

interface ActionButtonProps<Input> extends ButtonLook {
  action: Action<Input, unknown>;
  input: Input;
  /** A question to confirm first, for what cannot be undone. */
  confirm?: string;
  /** Where to go afterwards. By default the page is refreshed. */
  then?: string;
  pendingLabel?: string;
  "aria-label"?: string;
  children: ReactNode;
}

/** A button that calls a server action, and shows its error. */
export function ActionButton<Input>(props: ActionButtonProps<Input>): ReactNode {
  const { action, input, confirm, then, pendingLabel, children, ...look } = props;
  const { navigate } = useNavigation();
  const { run, pending, disabled, error } = useChange(action);
  const click = (): void => {
    if (!confirm || window.confirm(confirm)) void run(input, () => then && navigate(then));
  };
  return (
    <>
      <Button {...look} disabled={disabled} onClick={click}>
        {(pending && pendingLabel) || children}
      </Button>
      <ErrorText>{error}</ErrorText>
    </>
  );
}
