"use client";

import { clsx } from "clsx";
import { ChevronDown, Download } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { buttonClass, type ButtonLook } from "./button";
import { useWindowEvent } from "./use-window-event";

interface MenuProps extends ButtonLook {
  label: ReactNode;
  align?: "left" | "right";
  /** For one that stands at the foot of the screen. */
  upward?: boolean;
  /** Links and buttons. */
  children: ReactNode;
}

const MARGIN = 8;

/** A row of buttons wraps on a phone, so a menu may stand at either edge. */
function keepOnScreen(list: HTMLElement): void {
  list.style.translate = "";
  const { left, right } = list.getBoundingClientRect();
  const room = document.documentElement.clientWidth - MARGIN - right;
  list.style.translate = `${Math.max(MARGIN - left, Math.min(0, room))}px`;
}

/** A short list that drops down, and closes on Escape or on any click. */
export function Menu({ label, align = "right", upward, children, ...look }: MenuProps): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  const list = useRef<HTMLDivElement>(null);
  const close = (): void => details.current?.removeAttribute("open");
  useWindowEvent("keydown", ({ key }) => key === "Escape" && close());
  useWindowEvent(
    "click",
    ({ target }) => details.current?.firstElementChild?.contains(target as Node) || close(),
  );
  return (
    <details
      ref={details}
      className="relative print:hidden"
      onToggle={({ currentTarget }) => currentTarget.open && list.current && keepOnScreen(list.current)}
    >
      <summary className={clsx(buttonClass(look), "list-none")}>
        {label}
        <ChevronDown aria-hidden />
      </summary>
      <div
        ref={list}
        className={clsx(
          "absolute z-30 mt-1 flex max-h-[70vh] w-max max-w-72 min-w-40 flex-col overflow-y-auto rounded-md border bg-surface p-1 shadow-lg",
          "[&>:is(a,button)]:rounded [&>:is(a,button)]:px-2.5 [&>:is(a,button)]:py-1.5 [&>:is(a,button)]:text-left [&>:is(a,button):hover]:bg-sunken [&>hr]:my-1",
          upward && "bottom-full mb-1",
          align === "right" ? "right-0" : "left-0",
        )}
      >
        {children}
      </div>
    </details>
  );
}

export function DownloadMenu(props: Omit<MenuProps, "label">): ReactNode {
  const label = (
    <>
      <Download aria-hidden /> Export
    </>
  );
  return <Menu label={label} {...props} />;
}
