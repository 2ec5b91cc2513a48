import type { ReactNode } from "react";
import { Highlighted } from "@/components/patent/highlighted";
import { TextLink } from "@/components/ui/link";
import { type Scheme, wholeTitle } from "@/lib/patent/class-scheme";
import type { Segment } from "@/lib/query/highlight";
import { specHref } from "@/lib/query/search-url";

interface TitledClassesProps {
  scheme: Scheme;
  codes: string[];
  /** For each symbol, the titles from its main group down to it. */
  titles: Record<string, string[]>;
  matches: Record<string, Segment[]>;
  project?: string;
}

const SHOWN_AT_FIRST = 6;

/** A patent's classes of one scheme, a line each. A title's tooltip has those of the groups above it. */
export function TitledClasses({ scheme, codes, titles, matches, project }: TitledClassesProps): ReactNode {
  const list = (some: string[]): ReactNode => (
    <ul className="flex flex-col gap-1">
      {some.map((code) => (
        <li key={code}>
          <TextLink href={specHref("/search", { text: `${scheme}:${code}`, project })}>
            <Highlighted parts={matches[code] ?? [{ text: code }]} />
          </TextLink>{" "}
          <span className="text-xs text-muted" title={titles[code]?.join("\n› ")}>
            {wholeTitle(titles[code] ?? [])}
          </span>
        </li>
      ))}
    </ul>
  );
  const isShown = (code: string, index: number): boolean => index < SHOWN_AT_FIRST || code in matches;
  const rest = codes.filter((code, index) => !isShown(code, index));
  return (
    <>
      {list(codes.filter(isShown))}
      {rest.length > 0 && (
        <details>
          <summary className="link list-none py-1 text-xs">{rest.length} more</summary>
          {list(rest)}
        </details>
      )}
    </>
  );
}
