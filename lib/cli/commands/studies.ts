import { open } from "node:fs/promises";
import type { Command } from "commander";
import { AppError } from "@/lib/base/app-error";
import { counted } from "@/lib/base/format";
import type { RunOptions } from "@/lib/evaluation/evaluate-run";
import { readTrecFile, type TrecTable } from "@/lib/evaluation/trec-files";
import { run } from "../command";
import type { CommandContext } from "../context";
import { wholeNumber } from "../options";
import { table } from "../terminal";

async function readTrec(kind: "run" | "qrels", path: string): Promise<TrecTable> {
  try {
    return await readTrecFile(kind, path, (await open(path)).readLines());
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new AppError("not-found", `Cannot read the ${kind} file ${path} (${message}).`) : error;
  }
}

async function evaluate({
  options,
  print,
}: CommandContext<RunOptions & { run: string; qrels: string }>): Promise<void> {
  const { evaluateRun } = await import("@/lib/evaluation/evaluate-run");
  const scores = evaluateRun(
    await readTrec("run", options.run),
    await readTrec("qrels", options.qrels),
    options,
  );
  if (scores.missingTopics > 0 && !options.complete) {
    process.stderr.write(
      `Left out: ${counted(scores.missingTopics, "judged topic")} that the run lacks. --complete scores them as 0.\n`,
    );
  }
  const measures = {
    [`P@${options.depth}`]: scores.precision,
    [`nDCG@${options.depth}`]: scores.ndcg,
    MAP: scores.averagePrecision,
  };
  print(measures, () =>
    table([
      ...Object.entries(measures).map(([name, value]) => [name, value.toFixed(4)]),
      ["Topics", String(scores.topics)],
    ]),
  );
}

async function demo({
  actor,
  options,
  print,
  progress,
}: CommandContext<{ remove?: boolean }>): Promise<void> {
  if (options.remove) {
    const { removeDemo } = await import("@/lib/server/demo/remove-demo");
    return print({ removed: await removeDemo(actor) }, ({ removed }) =>
      removed ? "Removed the demo." : "There is no demo.",
    );
  }
  progress({ label: "Making the demo" });
  const { createDemo } = await import("@/lib/server/demo/create-demo");
  const { team, created } = await createDemo(actor, async (step) => progress(step));
  print({ team, created }, () =>
    [
      `${created ? "Created" : "There is already"} the fictional team “${team}”. Try:`,
      `  claimtrail search "coevaporation crucible" --team ${team}`,
      `  claimtrail recommend --user ada --team ${team}`,
      `  claimtrail inventors sputtering --team ${team}`,
    ].join("\n"),
  );
}

export function addCommands(program: Command): void {
  program
    .command("evaluate")
    .description("score a TREC run against qrels, as trec_eval does")
    .requiredOption("--run <file>", "lines of: topic Q0 document rank score tag")
    .requiredOption("--qrels <file>", "lines of: topic 0 document grade")
    .option("--depth <n>", "the cut-off of precision and nDCG", wholeNumber(1), 10)
    .option("--level <grade>", "the lowest relevant grade, for precision and MAP", wholeNumber(1), 1)
    .option("--complete", "score a judged topic that the run lacks as 0", false)
    .action(run(evaluate));
  program
    .command("demo")
    .description("create a fictional team with generated patents, history and a study")
    .option("--remove", "remove it again, with its patents and simulated people")
    .action(run(demo));
}
