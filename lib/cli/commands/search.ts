import { type Command, Option } from "commander";
import { AppError } from "@/lib/base/app-error";
import { counted, countedFamilies, formatCount } from "@/lib/base/format";
import type { SearchResults } from "@/lib/query/search-results";
import { OWNER_ROLES, type OwnerRole, searchSpec, type Sort, SORTS } from "@/lib/query/search-spec";
import type { Dialect } from "@/lib/query/tree";
import { run } from "../command";
import type { CommandContext } from "../context";
import { dialectOption, wholeNumber } from "../options";
import { table } from "../terminal";

interface SearchOptions {
  dialect?: Dialect;
  limit: number;
  offset: number;
  sort: Sort;
  families?: boolean;
  includeMissing?: boolean;
  project?: string;
  owners?: OwnerRole;
}

export function addCommands(program: Command): void {
  program
    .command("search")
    .description("search the patents")
    .argument("<query>", "a query in any of the five dialects; an empty one finds everything")
    .addOption(dialectOption())
    .option("--limit <n>", "how many hits to list", wholeNumber(0), 20)
    .option("--offset <n>", "how many hits to skip", wholeNumber(0), 0)
    .addOption(new Option("--sort <order>", "the order of the hits").choices(SORTS).default("relevance"))
    .option("--families", "one hit for each family, rather than each publication")
    .option("--include-missing", "let a record that lacks a searched field pass that part of the query")
    .addOption(new Option("--owners <whom>", "whom the assignee facet counts").choices(OWNER_ROLES))
    .option(
      "--project <name>",
      "search in this project of --team, for its verdicts, categories, notes and log",
    )
    .action(run(search));
  program
    .command("reindex")
    .description("build the search index again from the database")
    .action(run(reindex));
  program
    .command("check")
    .description("check the database, and that the index agrees with it")
    .action(run(check));
}

async function search(context: CommandContext<SearchOptions>, text: string): Promise<void> {
  const { searchPatents } = await import("@/lib/server/search/search-patents");
  const { json = false, dialect, limit, offset, sort, families = false, includeMissing } = context.options;
  const filters = await context.collectionFilters();
  const { projectNamed } = await import("@/lib/server/projects/project-named");
  const project = context.options.project && (await projectNamed(context.actor, context.options.project));
  // The parser, not the schema, refuses a text that is too long, and says where.
  const spec = {
    ...searchSpec({
      dialect,
      sort,
      families,
      includeMissing,
      filters,
      project,
      owners: context.options.owners,
    }),
    text,
  };
  const results = await searchPatents(context.actor, spec, { limit, offset, facets: json });
  const hits = results.hits.map(({ patent, score, familyHits }) => ({
    number: patent.number,
    title: patent.title ?? null,
    publicationDate: patent.publicationDate,
    score: Number(score.toFixed(3)),
    ...(families && { familyHits }),
  }));
  const { reading, total, facets, missing, notices } = results;
  context.print({ reading, dialect: results.dialect, total, hits, facets, missing, notices }, () =>
    forPeople(results, context.options),
  );
}

function forPeople(results: SearchResults, { families, includeMissing }: SearchOptions): string {
  const { reading, dialect, total, hits, offset, missing } = results;
  const found = families ? countedFamilies(total) : counted(total, "publication");
  const shown =
    hits.length > 0 && hits.length < total
      ? `; showing ${formatCount(offset + 1)} to ${formatCount(offset + hits.length)}`
      : "";
  const rows = hits.map(({ patent }) => [patent.number, patent.publicationDate ?? "", patent.title ?? ""]);
  const remedy = includeMissing ? "They are included." : "Add --include-missing to include them.";
  return [
    `Read as (${dialect}): ${reading}`,
    `${found}${shown}`,
    ...results.notices,
    ...missing.map(({ label, records }) => `No ${label} in ${counted(records, "record")}. ${remedy}`),
    ...(rows.length > 0 ? ["", table([["Number", "Published", "Title"], ...rows])] : []),
  ].join("\n");
}

async function reindex(context: CommandContext<object>): Promise<void> {
  const { rebuildIndex } = await import("@/lib/server/search/update-index");
  context.progress({ label: "Indexing" });
  context.print(await rebuildIndex(context.actor), ({ patents }) => `Indexed ${counted(patents, "patent")}.`);
}

async function check(context: CommandContext<object>): Promise<void> {
  const { checkData } = await import("@/lib/server/search/check-data");
  const found = await checkData(context.actor);
  context.print(found, ({ ok, patents, database, index }) =>
    ok
      ? `The database is sound, and the index agrees with it on ${counted(patents, "patent")}.`
      : [...database, ...index].join("\n"),
  );
  if (found.database.length > 0)
    throw new AppError("unavailable", "The database is damaged. Restore it from a backup.");
  if (!found.ok) throw new AppError("unavailable", "Run `claimtrail reindex` to mend the index.");
}
