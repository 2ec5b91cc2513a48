import type { QueryNode, Span, Word } from "./tree";

export type QueryLeaf = Exclude<QueryNode, { type: "and" | "or" | "not" }>;

/** The leaves that a hit is wanted for, in the query's order: those under no NOT, or under two. */
export function positiveLeaves(node: QueryNode, isPositive = true): QueryLeaf[] {
  if ("children" in node) return node.children.flatMap((child) => positiveLeaves(child, isPositive));
  if (node.type === "not") return positiveLeaves(node.child, !isPositive);
  return isPositive ? [node] : [];
}

/** Also those under a NOT. */
export function allLeaves(node: QueryNode): QueryLeaf[] {
  return [...positiveLeaves(node), ...positiveLeaves(node, false)];
}

/** The words and phrases that a span is made of. */
export function spanTerms(span: Span): Word[][] {
  switch (span.type) {
    case "word":
      return [[span.word]];
    case "phrase":
      return [span.words];
    case "window":
      return span.words.map((word) => [word]);
    case "either":
      return span.spans.flatMap(spanTerms);
    default:
      return [...spanTerms(span.left), ...spanTerms(span.right)];
  }
}
