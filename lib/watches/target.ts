import { z } from "zod";
import { isEverything, type SearchSpec, searchSpecSchema } from "@/lib/query/search-spec";

/** A watch on citations or on families reads the records of what it follows, at every check. */
export const MOST_FOLLOWED = 5000;

/** Either stays as it is given: the numbers need not be held yet, and the search is run anew at each check. */
const followedSchema = z.union([
  z.object({ numbers: z.array(z.string().max(200)).min(1).max(MOST_FOLLOWED) }),
  z.object({ spec: searchSpecSchema }),
]);
export type Followed = z.output<typeof followedSchema>;

/** A person's id can give way to another's, so a watch finds them again by a patent and their name on it. */
export const anchorSchema = z.object({
  personId: z.string().max(500),
  number: z.string().max(200),
  name: z.string().max(1000),
});
export type PersonAnchor = z.output<typeof anchorSchema>;

/** An owner or an inventor is a search with that filter. */
export const watchTargetSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("search"), spec: searchSpecSchema, people: z.array(anchorSchema).optional() }),
  z.object({ kind: z.literal("citations"), of: followedSchema }),
  z.object({ kind: z.literal("family"), of: followedSchema }),
  z.object({ kind: z.literal("similar") }),
]);
export type WatchTarget = z.output<typeof watchTargetSchema>;

export const MAX_WATCH_NAME = 120;
export const watchNameSchema = z
  .string()
  .trim()
  .min(1, "Name the watch.")
  .max(MAX_WATCH_NAME, `A watch’s name can have at most ${MAX_WATCH_NAME} characters.`);

export const newWatchSchema = z.object({
  name: watchNameSchema,
  /** Where its hits are judged. With none, the person's own. */
  project: z.string().max(200).optional(),
  target: watchTargetSchema,
  /** Keeps a search's filter by collection, so that files which go into others are not covered. */
  keepCollections: z.boolean().optional(),
});
export type NewWatch = z.output<typeof newWatchSchema>;
export type NewWatchInput = z.input<typeof newWatchSchema>;

/** The search that a target runs, if it has one. */
export function specOf(target: WatchTarget): SearchSpec | undefined {
  if (target.kind === "search") return target.spec;
  return "of" in target && "spec" in target.of ? target.of.spec : undefined;
}

/** The name of the one filter that a search consists of, if it does. */
function onlyFilter(spec: SearchSpec): string | undefined {
  return isEverything({ ...spec, filters: {} }) ? Object.keys(spec.filters).join() : undefined;
}

/** Without its filter by collection, such a search would match every patent. */
export function isWholeCollection(spec: SearchSpec): boolean {
  return onlyFilter(spec) === "collection";
}

const KIND_LABELS = { citations: "Citations", family: "Family and status", similar: "Like the relevant" };

export function targetLabel(target: WatchTarget): string {
  if (target.kind !== "search") return KIND_LABELS[target.kind];
  const only = onlyFilter(target.spec);
  return only === "assignee" ? "Owner" : only === "inventor" ? "Inventor" : "Search";
}
