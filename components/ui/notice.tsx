import { clsx } from "clsx";
import type { ReactNode } from "react";

const TONES = {
  info: "bg-sunken",
  good: "border-good/40 bg-good/10",
  warn: "border-warn/40 bg-warn/10",
  danger: "border-danger/40 bg-danger/10",
};

/** Renders nothing without children, so it can be handed an error that may be absent. */
export function Notice({
  tone = "info",
  children,
}: {
  tone?: keyof typeof TONES;
  children?: ReactNode;
}): ReactNode {
  if (!children) return null;
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx("rounded-md border px-3 py-2", TONES[tone])}
    >
      {children}
    </div>
  );
}

/** An error beside a button. Like a `Notice`, it renders nothing without children. */
export function ErrorText({ className, children }: { className?: string; children?: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <span role="alert" className={clsx("text-xs text-danger", className)}>
      {children}
    </span>
  );
}

interface EmptyStateProps {
  title: string;
  /** What to do next. */
  children?: ReactNode;
  actions?: ReactNode;
}

export function EmptyState({ title, children, actions }: EmptyStateProps): ReactNode {
  return (
    <div className="flex flex-col items-center gap-2 rounded-lg border border-dashed px-6 py-10 text-center">
      <p className="text-base font-medium">{title}</p>
      {children && <p className="max-w-lg text-muted">{children}</p>}
      {actions && <div className="mt-2 flex flex-wrap justify-center gap-2">{actions}</div>}
    </div>
  );
}
