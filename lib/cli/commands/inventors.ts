import { type Command, Option } from "commander";
import { counted, countedFamilies, formatPercent } from "@/lib/base/format";
import { describeFault } from "@/lib/base/parse-input";
import { type DashboardView, DEFAULT_VIEW, MOST_TOPICS, MOST_YEAR } from "@/lib/inventors/dashboard-view";
import type { YearRange } from "@/lib/inventors/families";
import {
  COUNTINGS,
  RANKING_METHODS,
  type RankingMethod,
  type RankingParameters,
  rankingParametersSchema,
} from "@/lib/inventors/parameters";
import { type SearchSpec, searchSpecSchema } from "@/lib/query/search-spec";
import type { Dialect } from "@/lib/query/tree";
import { run, usageError } from "../command";
import type { CommandContext } from "../context";
import { decimal, dialectOption, wholeNumber } from "../options";
import { table } from "../terminal";

interface FieldOptions extends YearRange {
  dialect?: Dialect;
  top: number;
}

const OUTCOMES = {
  converged: "Converged after",
  capped: "Not converged after",
  diverged: "Diverged: the scores were growing without bound after",
};

function fieldCommand(program: Command, name: string, description: string, top: number): Command {
  return program
    .command(name)
    .description(description)
    .argument("[query]", "the field; every patent without one")
    .addOption(dialectOption())
    .option("--top <n>", "how many inventors", wholeNumber(1), top)
    .option("--from <year>", "leave out families filed before this year", wholeNumber(1000, MOST_YEAR))
    .option("--until <year>", "leave out everything filed after this year", wholeNumber(1000, MOST_YEAR));
}

async function fieldSpec(context: CommandContext<FieldOptions>, text?: string): Promise<SearchSpec> {
  const { dialect, from = 0, until = MOST_YEAR } = context.options;
  if (from > until) throw usageError("--from comes after --until.");
  const spec = searchSpecSchema.safeParse({ text, dialect, filters: await context.collectionFilters() });
  if (!spec.success) throw usageError(describeFault(spec.error));
  const { describeSearch } = await import("@/lib/server/search/describe-search");
  for (const notice of (await describeSearch(context.actor, spec.data)).notices)
    process.stderr.write(`${notice}\n`);
  return spec.data;
}

async function inventors(
  context: CommandContext<
    FieldOptions & Partial<RankingParameters> & { method: RankingMethod; count: DashboardView["count"] }
  >,
  query?: string,
): Promise<void> {
  const { method, top, from, until, count } = context.options;
  const parameters = rankingParametersSchema.safeParse(context.options);
  if (!parameters.success) throw usageError(describeFault(parameters.error));
  const view = { ...DEFAULT_VIEW, ...parameters.data, method, top, from, until, count };
  const { rankInventors } = await import("@/lib/server/inventors/rank-inventors");
  const { summary, iterations, outcome, inventors } = await rankInventors(
    context.actor,
    await fieldSpec(context, query),
    view,
    context.progress,
  );
  const result = {
    iterations,
    converged: outcome === "converged",
    diverged: outcome === "diverged",
    field: summary,
    inventors: inventors.map(({ personId, id, name, score, families, first, citations, latestAssignee }) => ({
      ...{ personId, id, name, score, citations, latestAssignee },
      patents: families,
      firstInventor: first,
    })),
  };
  context.print(result, () => {
    const size = `${counted(summary.inventors, "inventor")} on ${countedFamilies(summary.families)}.`;
    if (inventors.length === 0) return size;
    const rows = inventors.map((one, place) => [
      place + 1,
      one.name,
      one.score.toFixed(4),
      one.families,
      one.first,
      one.latestAssignee ?? "",
    ]);
    const ending = iterations > 0 ? ` ${OUTCOMES[outcome]} ${counted(iterations, "iteration")}.` : "";
    return `${table([["#", "Inventor", "Score", "Families", "First", "Latest assignee"], ...rows])}\n\n${size}${ending}`;
  });
}

async function topics(
  context: CommandContext<FieldOptions & { topics?: number; seed: number; paper?: boolean }>,
  query?: string,
): Promise<void> {
  const { findTopics } = await import("@/lib/server/topics/find-topics");
  const result = await findTopics(
    context.actor,
    await fieldSpec(context, query),
    context.options,
    context.progress,
  );
  const names = result.topics.map(({ name }) => name);
  context.print(result, () => {
    if (names.length === 0) return "No topics: this field has no inventor with a title or an abstract.";
    const percent = (share: number): string => formatPercent(share).padStart(4);
    const lines = result.topics.map(({ name, share, words }, place) => [
      place + 1,
      percent(share),
      name,
      words
        .slice(0, 10)
        .map(({ word }) => word)
        .join(", "),
    ]);
    const mixes = result.inventors.map(({ name, distribution }) => [name, ...distribution.map(percent)]);
    return `${table([["#", "Share", "Name", "Words"], ...lines])}\n\n${table([["Inventor", ...names.map((_, place) => place + 1)], ...mixes])}`;
  });
}

export function addCommands(program: Command): void {
  const defaults = DEFAULT_VIEW;
  fieldCommand(program, "inventors", "rank the inventors of a field", defaults.top)
    .addOption(
      new Option("--method <method>", "how to rank").choices(RANKING_METHODS).default(defaults.method),
    )
    .addOption(
      new Option("--count <unit>", "what counts once: a family, or all that share a priority")
        .choices(COUNTINGS)
        .default("family"),
    )
    .option("--alpha <a>", "the weight of rule 1, on co-inventors", decimal, defaults.alpha)
    .option("--beta <b>", "the weight of rule 2, on a patent's inventors", decimal, defaults.beta)
    .option("--gamma <g>", "the weight of rule 3, on an inventor's patents", decimal, defaults.gamma)
    .option("--co-inventor-weight <w>", "the paper's w_II", decimal, defaults.coInventorWeight)
    .option("--patent-weight <w>", "the paper's w_IP", decimal, defaults.patentWeight)
    .option("--threshold <d>", "stop once the mean change is below this", decimal, defaults.threshold)
    .option("--max-iterations <n>", "stop after this many iterations", decimal, defaults.maxIterations)
    .action(run(inventors));
  fieldCommand(program, "topics", "find what a field's top inventors work on", 100)
    .option(
      "--topics <t>",
      "how many topics, instead of 3 to 10 by the size of the field",
      wholeNumber(1, MOST_TOPICS),
    )
    .option(
      "--seed <s>",
      "the seed of the sampler of --paper; the field's topics involve no chance",
      wholeNumber(0),
      1,
    )
    .option(
      "--paper",
      "the paper's model: LDA on the inventors alone, four topics, and alpha fixed at 50 / T",
    )
    .action(run(topics));
}
