import { clsx } from "clsx";
import type { ComponentProps, KeyboardEvent, ReactNode } from "react";

const CONTROL =
  "max-w-full min-w-0 rounded-md border bg-surface px-2.5 placeholder:text-muted disabled:opacity-60";

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return <input className={clsx(CONTROL, "h-8", className)} {...props} />;
}

type Option = string | number | (string | number)[];

/** Labels by their values, or a list of values with their labels. A value alone is its own label. */
export type Options = Record<string, string> | readonly Option[];

export function OptionList({ options }: { options: Options }): ReactNode {
  const list: readonly Option[] = Array.isArray(options) ? options : Object.entries(options);
  return list.map((option) => {
    const [value, label] = typeof option === "object" ? option : [option, option];
    return (
      <option key={value} value={value}>
        {label}
      </option>
    );
  });
}

/** Its `options` follow any that are its children. */
export function Select({
  className,
  options = [],
  children,
  ...props
}: ComponentProps<"select"> & { options?: Options }): ReactNode {
  return (
    <select className={clsx(CONTROL, "h-8", className)} {...props}>
      {children}
      <OptionList options={options} />
    </select>
  );
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return <textarea className={clsx(CONTROL, "py-1.5", className)} {...props} />;
}

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** Labels the one control inside it. */
export function Field({ label, hint, className, children }: FieldProps): ReactNode {
  return (
    <div className={clsx("min-w-0", className)}>
      <label className="flex flex-col gap-1">
        <span className="text-xs font-medium text-muted">{label}</span>
        {children}
      </label>
      {hint && <p className="mt-1 text-xs text-muted">{hint}</p>}
    </div>
  );
}

export function Checkbox({
  label,
  className,
  ...props
}: ComponentProps<"input"> & { label: ReactNode }): ReactNode {
  return (
    <label className={clsx("inline-flex min-h-6 items-center gap-2", className)}>
      <input type="checkbox" className="size-4 shrink-0" {...props} />
      <span>{label}</span>
    </label>
  );
}

interface TickBoxProps extends ComponentProps<"input"> {
  value: string;
  ticked: string[];
  onTick(ticked: string[]): void;
}

/** A box without a label of its own, which puts its value on a list or takes it off. */
export function TickBox({ value, ticked, onTick, className, ...props }: TickBoxProps): ReactNode {
  return (
    <input
      type="checkbox"
      className={clsx("size-4 shrink-0", className)}
      checked={ticked.includes(value)}
      onChange={({ target }) =>
        onTick(target.checked ? [...ticked, value] : ticked.filter((one) => one !== value))
      }
      {...props}
    />
  );
}

/** For `onKeyDown` of a field that saves when it is left. In a text area, Shift+Enter starts a new line. */
export function leaveWhenDone(event: KeyboardEvent<HTMLInputElement | HTMLTextAreaElement>): void {
  const { key, shiftKey, nativeEvent, currentTarget } = event;
  const hasLines = currentTarget instanceof HTMLTextAreaElement;
  if (nativeEvent.isComposing || !(key === "Escape" || (key === "Enter" && !(hasLines && shiftKey)))) return;
  if (hasLines) event.preventDefault();
  currentTarget.blur();
}
