import type { ReactNode } from "react";
import { TextLink } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { Failure } from "@/lib/base/result";

const CONTEXT = 120;

/** Why a search was refused, with the place of the fault marked in the query. */
export function QueryError({
  text,
  failure: { message, position },
}: {
  text: string;
  failure: Failure;
}): ReactNode {
  if (position === undefined) return <Notice tone="danger">{message}</Notice>;
  const [fault] = text.slice(position).match(/^\S{1,40}/u) ?? [text.at(position) ?? " "];
  const end = position + fault.length;
  return (
    <Notice tone="danger">
      <p>
        {message} <TextLink href="/search/help">Query help</TextLink>
      </p>
      <p className="mt-1.5 font-mono whitespace-pre-wrap">
        {position > CONTEXT && "…"}
        {text.slice(Math.max(0, position - CONTEXT), position)}
        <mark className="rounded-xs bg-danger text-surface">{fault}</mark>
        {text.slice(end, end + CONTEXT)}
        {text.length > end + CONTEXT && "…"}
      </p>
    </Notice>
  );
}
