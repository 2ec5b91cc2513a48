// Every feature, through HTTP and through the command line. No request repeats an earlier one, except where
// a row is about the whole corpus; "first" is the first such request of a new server.
import { rmSync } from "node:fs";
import path from "node:path";
import { patentHref, specHref } from "@/lib/query/search-url";
import { markOverHttp } from "@/test/marks";
import { uploadAndImport } from "@/test/upload";
import { QUERY_CLASSES } from "./queries";
import { downloadAll, finishedJob, finishedPage, page, recommendations, resultsPage } from "./requests";
import { type Spread, timed } from "./timing";
import type { Workload } from "./workload";

const MORE_PATENTS = 5000;

type Tasks = [name: string, runs: number, work: (run: number) => unknown][];

async function timeAll(tasks: Tasks): Promise<Record<string, Spread>> {
  const figures: Record<string, Spread> = {};
  for (const [name, runs, work] of tasks) {
    figures[name] = await timed(runs, work);
    console.error(`  ${name}: ${JSON.stringify(figures[name])}`);
  }
  return figures;
}

export async function overHttp(
  { lead, query, patent, subclass, morePatents }: Workload,
  runs: number,
): Promise<Record<string, Spread>> {
  const few = Math.ceil(runs / 5);
  const field = (): { text: string } => ({ text: subclass() });
  const analysis = (spec: object, view: string): Promise<string> =>
    finishedPage(lead, specHref("/analysis", spec, { view }));
  const inventors = (spec: object, tab?: string): Promise<string> =>
    finishedPage(lead, specHref("/inventors", spec, { tab }));
  const more = await morePatents(MORE_PATENTS);
  for (let warming = 0; warming < runs; warming++) await resultsPage(lead, { text: query() });
  await markOverHttp(lead, { patentIds: [1, 2, 3], change: { type: "bookmark", on: true } });
  return timeAll([
    ...QUERY_CLASSES.map((kind): Tasks[number] => [
      `search, ${kind}`,
      runs,
      () => resultsPage(lead, { text: query(kind) }),
    ]),
    [
      "search with a filter",
      runs,
      () => resultsPage(lead, { text: query("common"), filters: { status: ["active"] } }),
    ],
    ["patent page", runs, () => page(lead, patentHref(patent().number))],
    ["similar patents", runs, () => resultsPage(lead, { kind: "similar", ref: patent().number })],
    ["technology tree", few, () => page(lead, "/browse/technology")],
    ["first recommendations", 1, () => recommendations(lead, { kind: "home" })],
    ["recommendations", runs, () => recommendations(lead, { kind: "search", spec: { text: query() } })],
    ["chart of a subclass", few, () => analysis(field(), "2d")],
    ["first chart of everything", 1, () => analysis({}, "2d")],
    ["chart of everything", few, () => analysis({}, "3d")],
    [
      "opening a chart's mark of most patents",
      1,
      async () => {
        const mark = specHref("/analysis/patents", {}, { x: "country", y: "none", at: ".ZZ" });
        let response = await lead.fetch(mark);
        for (let next; (next = response.headers.get("location"));) response = await lead.fetch(next);
        if (!/aria-label="Results"/.test(await response.text())) throw new Error("The mark did not open.");
      },
    ],
    ["first quality table", 1, () => analysis(field(), "quality")],
    ["quality of a subclass", few, () => analysis(field(), "quality")],
    ["inventors of a subclass", few, () => inventors(field())],
    ["topics of a subclass", few, () => inventors(field(), "topics")],
    [
      "ranking everything, until its table",
      1,
      () => finishedPage(lead, "/inventors", /aria-label="Top inventors/),
    ],
    ["then its topics and outlook", 1, () => inventors({})],
    [
      "export of everything, CSV",
      1,
      () => downloadAll(lead, specHref("/api/exports/list", { families: false }, { format: "csv" })),
    ],
    [`import of ${MORE_PATENTS} more`, 1, async () => finishedJob(lead, await uploadAndImport(lead, more))],
    ["first search after it", 1, () => resultsPage(lead, { text: query() })],
    ["first chart after it", 1, () => analysis(field(), "2d")],
    ["first recommendations after it", 1, () => recommendations(lead, { kind: "home" })],
  ]);
}

export async function overCommandLine(
  { cli, data, query, patent, subclass, morePatents }: Workload,
  runs: number,
): Promise<Record<string, Spread>> {
  const few = Math.ceil(runs / 5);
  const more = await morePatents(MORE_PATENTS);
  const exported = path.join(data, "export.jsonl");
  const figures = await timeAll([
    ...QUERY_CLASSES.map((kind): Tasks[number] => [`search, ${kind}`, few, () => cli("search", query(kind))]),
    ["show", few, () => cli("show", patent().number)],
    ["recommend", few, () => cli("recommend", "--user", "lead@example.org", "--patent", patent().number)],
    ["inventors of a subclass", few, () => cli("inventors", subclass())],
    ["topics of a subclass", few, () => cli("topics", subclass())],
    ["inventors of everything", 1, () => cli("inventors")],
    ["export of everything, JSON Lines", 1, () => cli("export", "--out", exported)],
    [`import of ${MORE_PATENTS} more`, 1, () => cli("import", more)],
  ]);
  rmSync(exported);
  return figures;
}
