import { clsx } from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "./link";

const TONES = {
  primary: "border-accent bg-accent text-on-accent hover:opacity-90",
  plain:
    "bg-surface hover:bg-sunken aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent",
  quiet: "border-transparent text-muted hover:bg-sunken hover:text-ink aria-pressed:text-accent",
  danger: "bg-surface text-danger hover:bg-sunken",
};

export interface ButtonLook {
  tone?: keyof typeof TONES;
  small?: boolean;
  className?: string;
}

/** For an element that is not a `Button` but should look like one, such as a summary. */
export function buttonClass({ tone = "plain", small, className }: ButtonLook = {}): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-1.5 rounded-md border font-medium whitespace-nowrap",
    "disabled:opacity-50 print:hidden [&>svg]:shrink-0",
    small ? "h-7 px-2 text-xs [&>svg]:size-3.5" : "h-8 px-3 [&>svg]:size-4",
    TONES[tone],
    className,
  );
}

export function Button({
  tone,
  small,
  className,
  ...props
}: ComponentProps<"button"> & ButtonLook): ReactNode {
  return <button type="button" className={buttonClass({ tone, small, className })} {...props} />;
}

export function LinkButton({
  tone,
  small,
  className,
  ...props
}: ComponentProps<typeof Link> & ButtonLook): ReactNode {
  return <Link className={buttonClass({ tone, small, className })} {...props} />;
}

/** A file that the server makes. */
export function DownloadButton({
  href,
  children,
  ...look
}: ButtonLook & { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} download className={buttonClass(look)}>
      {children}
    </a>
  );
}
