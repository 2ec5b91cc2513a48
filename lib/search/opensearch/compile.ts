import { pause } from "@/lib/base/pause";
import { chunks } from "@/lib/db/chunks";
import { loadPatents } from "@/lib/db/patents";
import { NOTHING } from "@/lib/db/scope";
import { keysCitedAs } from "@/lib/patent/citation-keys";
import { numberBase } from "@/lib/patent/number";
import { searchedCodes } from "@/lib/query/class-leaf";
import { matchesNaively } from "@/lib/query/match-naively";
import { TEXT_FIELDS } from "@/lib/query/tree";
import type { Condition, Leaf } from "../condition";
import { dateCode } from "../sort-keys";
import { all, among, any, codesClause, none, unscored, wordClause } from "./clauses";
import type { Json } from "./cluster";
import { addedCode } from "./document";
import { inventorClause } from "./people";
import type { Session } from "./session";
import { textClause } from "./span-clause";

export const BY_NUMBER: Json[] = [{ numberOrder: "asc" }];
export const NEWEST: Json[] = [{ published: { order: "desc", missing: 0 } }, ...BY_NUMBER];
export const BY_SCORE: Json[] = [{ _score: "desc" }, ...NEWEST];

/**
 * An OpenSearch query that finds exactly the condition's records. `context` is what a record must also meet for
 * this part to matter, which narrows the records whose text has to be read.
 */
export async function compile(session: Session, condition: Condition, context: Json[] = []): Promise<Json> {
  switch (condition.type) {
    case "and": {
      const clauses: Json[] = [];
      const order = condition.children.toSorted(
        (one, other) => Number(mayNeedText(one)) - Number(mayNeedText(other)),
      );
      for (const child of order) clauses.push(await compile(session, child, [...context, ...clauses]));
      return all(clauses);
    }
    case "or": {
      const codes = condition.children.flatMap((child) =>
        child.type === "main-class" ? searchedCodes(child) : [],
      );
      const others = condition.children.filter(({ type }) => type !== "main-class");
      const clauses = await Promise.all(others.map((child) => compile(session, child, context)));
      return any(codes.length > 0 ? [...clauses, unscored(codesClause("mainClass", codes))] : clauses);
    }
    case "not":
      return none(await compile(session, condition.child, context));
    case "text": {
      const { clause, isExact, certain } = textClause(condition.span, condition.fields, session.patternsFit);
      return isExact ? clause : confirmed(session, condition, clause, context, certain);
    }
    case "name": {
      const clause = unscored(...condition.words.map((word) => wordClause(word, `${condition.field}Words`)));
      return condition.words.length === 1 ? clause : confirmed(session, condition, clause, context);
    }
    case "listed":
      return scored(
        [...new Set(condition.ids)].map((id, index, ids) => ({ id, score: (ids.length - index) / 4096 })),
      );
    case "family": {
      const members = await session.allHits(among("id", condition.ids), { fields: ["family"] });
      return unscored(
        among(
          "family",
          members.flatMap(({ fields }) => fields.family ?? []),
        ),
      );
    }
    case "best":
      return best(session, condition);
    default:
      return unscored(filterClause(session, condition));
  }
}

function mayNeedText(condition: Condition): boolean {
  if ("children" in condition) return condition.children.some(mayNeedText);
  if (condition.type === "not") return mayNeedText(condition.child);
  return condition.type === "name" || (condition.type === "text" && condition.span.type !== "word");
}

type Filter = Exclude<
  Condition,
  { type: "and" | "or" | "not" | "text" | "name" | "listed" | "family" | "best" }
>;

function filterClause({ scope }: Session, filter: Filter): Json {
  const collections = scope?.collections ?? [];
  switch (filter.type) {
    case "all":
      return { match_all: {} };
    case "among":
      return among("id", filter.ids);
    case "class":
      return any(filter.fields.map((field) => codesClause(field, searchedCodes(filter))));
    case "main-class":
      return codesClause("mainClass", searchedCodes(filter));
    case "number":
      return any([
        codesClause("numbers", [...filter.numbers, ...filter.numbers.map(numberBase)]),
        among("bases", filter.numbers),
      ]);
    case "cites":
      return among("cites", keysCitedAs(filter.numbers));
    case "country":
      return among("country", [filter.code]);
    case "date":
      return all([
        { range: { [`${filter.field}End`]: { gte: dateCode(filter.from) } } },
        { range: { [filter.field]: { lte: dateCode(filter.to ?? "9999-12-31") } } },
      ]);
    case "facet": {
      const { facet, values } = filter;
      if (facet === "inventor") return inventorClause(values, scope?.people);
      return among(
        facet,
        facet === "collection" ? values.filter((id) => collections.includes(Number(id))) : values,
      );
    }
    case "lacks":
      return none(among("has", filter.fields));
    case "since":
      return none(
        any(
          collections.map((id) => ({
            range: { added: { gte: addedCode(id, 0), lte: addedCode(id, filter.revision) } },
          })),
        ),
      );
  }
}

/** Narrows a clause that finds too much to the records that the query language's own matcher accepts. */
async function confirmed(
  session: Session,
  leaf: Leaf,
  clause: Json,
  context: Json[],
  certain: Json = any([]),
): Promise<Json> {
  const longText =
    leaf.type === "text" && leaf.fields.some((field) => field === "claims" || field === "description");
  const ids: number[] = [];
  for await (const hits of session.hits(unscored(clause, none(certain), ...context))) {
    for (const some of chunks(
      hits.map(({ id }) => id),
      100,
    )) {
      // This runs on the request thread, which other requests need too.
      await pause();
      for (const patent of await loadPatents(session.scope ?? NOTHING, some, { longText })) {
        session.deadline.check();
        if (matchesNaively(leaf, patent)) ids.push(patent.id);
      }
    }
  }
  return { bool: { must: clause, filter: any([certain, among("id", ids)]) } };
}

function scored(hits: { id: number; score: number }[]): Json {
  const scores = Object.fromEntries(hits.map(({ id, score }) => [id, score]));
  const script = { source: "params.scores[String.valueOf(doc['id'].value)]", params: { scores } };
  return {
    script_score: {
      query: among(
        "id",
        hits.map(({ id }) => id),
      ),
      script,
    },
  };
}

async function best(session: Session, condition: Extract<Condition, { type: "best" }>): Promise<Json> {
  const terms = condition.terms.map(({ span, weight }) => ({
    bool: { must: textClause(span, TEXT_FIELDS, true).clause, boost: weight },
  }));
  const query = { bool: { must: any(terms), filter: await compile(session, condition.among) } };
  let found: { id: number; score: number }[] = [];
  for await (const hits of session.hits(query, { sort: BY_SCORE, expected: condition.limit })) {
    found = found.concat(hits);
    if (found.length >= condition.limit) break;
  }
  return scored(found.slice(0, condition.limit));
}
