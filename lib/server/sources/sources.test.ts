import { appendFileSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { dataFolder } from "@/lib/config/paths";
import { write } from "@/lib/db/client";
import { runDueJobs } from "@/lib/jobs/worker";
import { searchSpec } from "@/lib/query/search-spec";
import { operator } from "@/lib/server/access/actor";
import { listCollections } from "@/lib/server/collections/list-collections";
import { findPatents } from "@/lib/server/patents/find-patents";
import { person } from "@/test/actors";
import { freshDatabase } from "@/test/database";
import { imported, shown } from "@/test/importing";
import { OPS_CREDENTIALS, startOps, startUspto, USPTO_KEY, weeklyZip } from "@/test/offices";
import { checkSource, configureFolder, configureOps, configureUspto, forgetKey } from "./configure-sources";
import { getFillIn, startFillIn } from "./fill-in";
import { getSources } from "./get-sources";
import { jobs } from "./jobs";
import { thinNumbers } from "./thin-numbers";

freshDatabase();

const admin = operator();
const pull = {
  enabled: true,
  key: USPTO_KEY,
  grants: true,
  applications: true,
  since: "2025-01-01",
  classes: "",
  query: "",
  collection: "Weekly",
};
let uspto: Awaited<ReturnType<typeof startUspto>>;
let ops: Awaited<ReturnType<typeof startOps>>;
let folder: string;

beforeEach(async () => {
  [uspto, ops] = [await startUspto(), await startOps()];
  folder = mkdtempSync(path.join(tmpdir(), "claimtrail-watched-"));
});
afterEach(() => {
  uspto.stop();
  ops.stop();
  rmSync(folder, { recursive: true });
});

const held = async (...numbers: string[]) => [...(await findPatents(admin, numbers)).keys()];
async function check(source: "folder" | "uspto") {
  await checkSource(admin, source);
  await runDueJobs(jobs);
  return (await getSources(admin))[source].activity.files;
}

test("every source is off at first, and nothing is sent", async () => {
  await check("uspto");
  await expect(startFillIn(await person("solar", "ann"), ["ZZ1"])).rejects.toThrow("is off");
  expect(Object.values(await getSources(admin)).map(({ enabled }) => enabled)).toEqual([false, false, false]);
  expect([...uspto.api.requests, ...ops.requests]).toEqual([]);
});

test("only an admin sees or sets sources, and even they never get a key back", async () => {
  const lead = await person("solar", "ann", "lead");
  const tries = [
    getSources(lead),
    configureUspto(lead, pull),
    configureOps(lead, { enabled: true, ...OPS_CREDENTIALS }),
    checkSource(lead, "uspto"),
  ];
  await Promise.all(tries.map((attempt) => expect(attempt).rejects.toMatchObject({ code: "forbidden" })));
  await configureUspto(admin, pull);
  await configureUspto(admin, { ...pull, key: "" });
  await configureOps(admin, { enabled: true, ...OPS_CREDENTIALS });
  expect(JSON.stringify(await getSources(admin))).not.toMatch(/test-key|test-secret/);
  await forgetKey(admin, "uspto");
  await expect(configureUspto(admin, { ...pull, key: "" })).rejects.toThrow("Enter the USPTO API key");
});

describe("the watched folder", () => {
  const watch = (watched = folder) =>
    configureFolder(admin, { enabled: true, path: watched, collection: "Inbox" });

  test("imports new and changed files once, and notes a bad one", async () => {
    writeFileSync(path.join(folder, "list.jsonl"), '{"number":"ZZ1"}\n');
    writeFileSync(path.join(folder, "notes.txt"), "Remember the milk");
    writeFileSync(path.join(folder, "later.jsonl.part"), '{"number":"ZZ3"}\n');
    symlinkSync(path.join(folder, "later.jsonl.part"), path.join(folder, "link.jsonl"));
    await watch();
    const files = await check("folder");
    expect(files).toMatchObject([
      { name: "notes.txt", error: expect.stringContaining("notes.txt") },
      { name: "list.jsonl", kept: 1 },
    ]);
    expect(await check("folder")).toEqual(files);
    appendFileSync(path.join(folder, "list.jsonl"), '{"number":"ZZ2"}\n');
    await check("folder");
    expect(await held("ZZ1", "ZZ2", "ZZ3")).toEqual(["ZZ1", "ZZ2"]);
  });

  test("must be a real folder outside the data folder", async () => {
    await expect(watch("inbox")).rejects.toThrow("full path");
    await expect(watch(path.join(folder, "absent"))).rejects.toThrow("cannot read");
    await expect(watch(dataFolder())).rejects.toThrow("outside");
  });
});

describe("the weekly pull", () => {
  test("keeps what matches, fetches each file once, and reads again when the filter changes", async () => {
    uspto.files.set(
      "ipg250107.zip",
      await weeklyZip([
        [1, "Roof mount", "H02S"],
        [2, "Roof tile", "E04D"],
        [3, "Tracker", "H02S"],
      ]),
    );
    await configureUspto(admin, { ...pull, classes: "H02S, H10F", query: "ti=roof" });
    expect(await check("uspto")).toMatchObject([{ name: "ipg250107.zip", read: 3, kept: 1 }]);
    uspto.files.set("ipg250114.zip", await weeklyZip([[4, "Roofs", "H10F"]]));
    await check("uspto");
    expect(await held("ZZ1", "ZZ2", "ZZ3", "ZZ4")).toEqual(["ZZ1", "ZZ4"]);
    expect(uspto.storage.requests).toHaveLength(2);
    expect(JSON.stringify(uspto.api.requests)).not.toMatch(/roof|H02S/);

    await configureUspto(admin, { ...pull, query: "roof" });
    await check("uspto");
    expect(await held("ZZ2", "ZZ3")).toEqual(["ZZ2"]);
    expect(readdirSync(path.join(dataFolder(), "downloads"))).toEqual([]);
  });

  test("a damaged file is noted, and the next one is still read", async () => {
    const zip = await weeklyZip([[1, "Roof mount", "H02S"]]);
    uspto.files.set("ipg250107.zip", zip.subarray(0, 100)).set("ipg250114.zip", zip);
    await configureUspto(admin, pull);
    expect(await check("uspto")).toMatchObject([
      { kept: 1, error: null },
      { kept: 0, error: expect.stringContaining("ipg250107.zip") },
    ]);
  });

  test("a bad filter is refused when it is saved", async () => {
    await expect(configureUspto(admin, { ...pull, classes: "solar" })).rejects.toThrow("not a class symbol");
    await expect(configureUspto(admin, { ...pull, query: "(roof" })).rejects.toThrow("never closed");
  });
});

describe("filling in", () => {
  beforeEach(() => configureOps(admin, { enabled: true, ...OPS_CREDENTIALS }));

  test("sends only thin records' numbers, fills their gaps, and shows in no other team", async () => {
    const [ann, rival] = [await person("solar", "ann"), await person("rival", "dee")];
    const thin = Array.from({ length: 150 }, (_, index) => ({
      number: `ZZ${index + 300}B1`,
      title: "Our title",
    }));
    await imported(
      [...thin, { number: "ZZ1B1", abstract: "Whole.", cpc: ["H02S20/23"] }, { number: "lens:1" }],
      ann,
    );
    const { numbers } = await thinNumbers(ann, searchSpec());
    expect(numbers.toSorted()).toEqual(thin.map(({ number }) => number));
    const job = await startFillIn(ann, numbers);
    await runDueJobs(jobs);
    const { result } = await getFillIn(ann, job);
    expect({ ...result, unknown: result?.unknown.toSorted() }).toEqual({
      asked: 150,
      improved: 148,
      unknown: ["ZZ400B1", "ZZ404B1"],
    });
    expect(await shown("ZZ300B1", ann)).toMatchObject({
      title: "Our title",
      abstract: "A clamp holds the rail.",
      ipc: ["H02S20/23"],
    });
    expect(await listCollections(rival)).toEqual([]);
    await expect(getFillIn(rival, job)).rejects.toMatchObject({ code: "not-found" });
  });

  test("fills in a library record, and adds none for a number that the EPO lacks", async () => {
    const ann = await person("solar", "ann");
    await imported([{ number: "ZZ7" }]);
    const lacking = await startFillIn(ann, ["ZZ404A1"]);
    await startFillIn(ann, ["ZZ7"]);
    await runDueJobs(jobs);
    expect((await getFillIn(ann, lacking)).result).toEqual({ asked: 1, improved: 0, unknown: ["ZZ404A1"] });
    expect((await shown("ZZ7", ann)).abstract).toBe("A clamp holds the rail.");
  });

  test("brings no real patent into the demo", async () => {
    const visitor = await person("demo", "ann", "lead");
    await write((tx) => tx.team.update({ where: { id: visitor.teamId }, data: { fictional: true } }));
    await expect(startFillIn(visitor, ["ZZ1"])).rejects.toThrow("fictional patents only");
  });

  test("takes nothing but publication numbers, and not from experts", async () => {
    await expect(startFillIn(await person("solar", "ann"), ["our secret idea"])).rejects.toThrow(
      "Only publication numbers",
    );
    await expect(startFillIn(await person("solar", "eve", "expert"), ["ZZ1"])).rejects.toMatchObject({
      code: "forbidden",
    });
  });
});
