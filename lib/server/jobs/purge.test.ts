import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { range } from "d3-array";
import { expect, test } from "vitest";
import { databaseFile, dataFolder } from "@/lib/config/paths";
import { safetyBackupFile } from "@/lib/db/backup-file";
import { db } from "@/lib/db/client";
import { store } from "@/lib/db/store";
import { dashboardView } from "@/lib/inventors/dashboard-view";
import { runNow } from "@/lib/jobs/run-now";
import { runDueJobs } from "@/lib/jobs/worker";
import { searchSpec } from "@/lib/query/search-spec";
import { operator } from "@/lib/server/access/actor";
import { backUp } from "@/lib/server/backups/back-up";
import { removeCollection } from "@/lib/server/collections/remove-collection";
import { deleteOwnHistory, pauseRecording } from "@/lib/server/events/own-history";
import { storePastedInput } from "@/lib/server/events/pasted-input";
import { recordSearch } from "@/lib/server/events/record-search";
import { listImports } from "@/lib/server/imports/list-imports";
import { getReport } from "@/lib/server/inventors/get-report";
import { selectField } from "@/lib/server/inventors/select-field";
import { refitTeam } from "@/lib/server/recommendations/fit-team";
import { checkData } from "@/lib/server/search/check-data";
import { searchPatents } from "@/lib/server/search/search-patents";
import { createUpload } from "@/lib/server/uploads/create-upload";
import { importUploads } from "@/lib/server/uploads/import-uploads";
import { storeUpload } from "@/lib/server/uploads/store-upload";
import { person } from "@/test/actors";
import { freshDatabase } from "@/test/database";
import { trickle } from "@/test/formats/read";
import { POSTGRES_SERVER } from "@/test/postgresql";
import { allJobs } from "./all-jobs";
import { purgeJob } from "./purge";

freshDatabase();

/** It is part of every word that must go, and no stemmer shortens it. */
const SECRET = "qzxv";

const purge = () => runNow(purgeJob, null);

const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => path.join(folder, name))
    .filter((file) => statSync(file).isFile());

/** The files of the data folder, and of a backup taken now, that hold the secret in any case, narrow or wide. */
async function filesWithSecret() {
  await backUp(operator(), path.join(dataFolder(), "latest.db"), true);
  const pattern = new RegExp([...SECRET].join("\0?"), "i");
  return filesUnder(dataFolder())
    .filter((file) => pattern.test(readFileSync(file, "latin1")))
    .map((file) => path.basename(file));
}

async function upgradeBackup() {
  const file = safetyBackupFile("before-upgrade");
  await (await store()).backUp(file);
  return file;
}

/** Uploads and imports patents that have `word` in every field, and a row that is rejected for it. */
async function importWith(actor, word: string, first: number, library = false) {
  const patents = range(first, first + 60).map((serial) => ({
    number: `ZZ${serial}B2`,
    title: `Solar ${word}title ${serial}`,
    abstract: `A solar ${word}abstract with a ${word}part${serial % 7}.`,
    claims: `1. A ${word}claim. `.repeat(serial % 9 ? 1 : 500),
    description: `The ${word}description. `.repeat(1000),
    inventors: [`Ann ${word}name${"abcde"[serial % 5]}`, "Bo Roe"],
    assignees: [`${word}firm Inc.`],
    legalStatus: `${word}status`,
    familyId: `${word}family${serial % 40}`,
    priorities: [{ number: `ZZ${serial % 40}` }],
    extra: { Remark: `${word}remark` },
  }));
  const lines = [...patents, { number: `${word} is no number` }].map((row) => JSON.stringify(row));
  const source = { ...trickle(lines.join("\n"), 100_000), name: `${word}.jsonl` };
  const { id } = await createUpload(actor, source);
  await storeUpload(actor, id, 0, source.open());
  const collection = { name: `${word} collection`, library };
  await importUploads(actor, { collection, files: [{ uploadId: id, choices: {} }] });
  await runDueJobs(allJobs);
  expect((await listImports(actor))[0].result).toMatchObject({ read: 61, rejected: [expect.anything()] });
  return db().collection.findFirstOrThrow({ where: { name: collection.name } });
}

test.each([
  ["a team's", false],
  ["the library's", true],
])(
  "after %s collection is removed, its text is in no file, and its space is free",
  async (_whose, library) => {
    const ann = { ...(await person("solar", "ann", "lead")), admin: true };
    await importWith(ann, "kept", 1000, library);
    // Half of its numbers are in the other collection too, so it also overwrites values that come back.
    const secret = await importWith(ann, SECRET, 1030, library);
    const solar = searchSpec({ text: "solar", search: "first" });
    await recordSearch(ann, solar);
    await refitTeam(ann.teamId);
    await getReport(ann, await selectField(ann, solar), { name: "topics", view: dashboardView({}) });
    await runDueJobs(allJobs);
    await upgradeBackup();
    await removeCollection(ann, secret.id);
    await runDueJobs(allJobs);
    expect(await filesWithSecret()).toContain("latest.db");
    const databaseSize = () =>
      statSync(path.join(dataFolder(), POSTGRES_SERVER ? "latest.db" : "claimtrail.db")).size;
    if (!POSTGRES_SERVER) new Database(databaseFile()).exec("PRAGMA wal_checkpoint(TRUNCATE)").close();
    const before = databaseSize();

    await purge();
    expect(await filesWithSecret()).toEqual([]);
    expect(databaseSize()).toBeLessThan(before);
    expect((await listImports(ann)).map(({ files }) => files)).toEqual([["kept.jsonl"]]);
    expect((await searchPatents(ann, searchSpec({ text: "kepttitle", families: false }))).total).toBe(60);
    expect(await checkData(operator())).toMatchObject({ ok: true });
  },
);

test.each(["all at once", "line by line"])(
  "after history is deleted %s, its text is in no file",
  async (how) => {
    const ann = await person("solar", "ann");
    await importWith(ann, "kept", 1000);
    const ref = await storePastedInput(ann, `A solar ${SECRET}disclosure. `.repeat(500));
    await recordSearch(ann, searchSpec({ text: `solar OR ${SECRET}query`, search: "first" }));
    await recordSearch(ann, searchSpec({ kind: "paragraph", ref, search: "second" }));
    await refitTeam(ann.teamId);
    await upgradeBackup();
    expect(await filesWithSecret()).toContain("latest.db");

    if (how === "all at once") await deleteOwnHistory(ann);
    else for (const { id } of await db().event.findMany()) await deleteOwnHistory(ann, id);
    await purge();
    expect(await filesWithSecret()).toEqual([]);
  },
);

test("the copy from before an upgrade is kept until something is deleted", async () => {
  const ann = await person("solar", "ann");
  await deleteOwnHistory(ann);
  await purge();
  const copy = await upgradeBackup();
  await pauseRecording(ann, true);
  await purge();
  expect(existsSync(copy)).toBe(true);
});
