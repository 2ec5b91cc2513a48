import { allOf } from "@/lib/query/combine";
import { parseQuery } from "@/lib/query/parse-query";
import { queryReading } from "@/lib/query/reading";
import { specHref } from "@/lib/query/search-url";
import type { QueryNode } from "@/lib/query/tree";
import { tokens } from "@/lib/text/tokens";
import type { Place } from "./dashboard-view";
import type { YearRange } from "./families";

/** Returns a maker of links to the field's patents: all of them, or those with a word, or by one person. */
export function patentLinks({
  spec,
  view,
}: Place): (narrowing?: { word?: string; personId?: string }) => string {
  const field = parseQuery(spec.text, spec.dialect).tree;
  return ({ word, personId } = {}) => {
    const added = [...filedWithin(view), ...(word ? [hasWord(word)] : [])];
    const text = queryReading(allOf(field.type === "all" && added.length > 0 ? added : [field, ...added]));
    return specHref("/search", {
      ...spec,
      ...(added.length > 0 && { text, dialect: "lucene", search: undefined }),
      ...(personId && { filters: { ...spec.filters, inventor: [personId] } }),
    });
  };
}

function hasWord(written: string): QueryNode {
  const words = tokens(written).map((text) => ({ match: "stem" as const, text }));
  const span =
    words.length === 1 ? { type: "word" as const, word: words[0] } : { type: "phrase" as const, words };
  return { type: "text", fields: ["title", "abstract"], span };
}

function filedWithin({ from, until }: YearRange): QueryNode[] {
  if (from === undefined && until === undefined) return [];
  const years = `[${from ?? "*"} TO ${until ?? "*"}]`;
  return [parseQuery(`filed:${years} OR (published:${years} NOT filed:[* TO *])`, "lucene").tree];
}
