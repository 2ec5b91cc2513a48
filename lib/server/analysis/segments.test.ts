import { expect, it, vi } from "vitest";
import { viewFromUrl } from "@/lib/analysis/analysis-view";
import { CHART_SEGMENTS } from "@/lib/analysis/record-attributes";
import { processCache } from "@/lib/config/process-cache";
import { db, write } from "@/lib/db/client";
import { takeRevisions } from "@/lib/db/patents";
import { patentRecord } from "@/lib/patent/record";
import { searchSpec } from "@/lib/query/search-spec";
import { removeTeamCollections } from "@/lib/server/collections/remove-collection";
import { importRecords } from "@/lib/server/imports/import-records";
import { person } from "@/test/actors";
import { freshDatabase } from "@/test/database";
import { assessQuality } from "./assess-quality";
import { chartPatents } from "./chart-patents";
import { BLOCK_SIZE } from "./segment-blocks";
import { storeSegments } from "./store-segments";

freshDatabase();

const patent = (serial, fields) =>
  patentRecord({
    number: `ZZ${serial}A1`,
    publicationDate: `${2000 + (serial % 3)}-01-05`,
    assignees: [`Firm ${serial % 4}`],
    ipc: [serial % 2 ? "H01L31/18" : "C23C14/00"],
    cites: [`ZZ${1 + (serial % 5)}A1`],
    ...fields,
  });
const patents = (first, count, fields) =>
  Array.from({ length: count }, (_, index) => patent(first + index, fields));

/** Two teams' patents in the first block, which is full once a later id exists. */
async function twoTeams() {
  const [ours, theirs] = [await person("ours", "ann"), await person("theirs", "bob")];
  await importRecords(ours, { collection: "ours", records: patents(1, 20) });
  await importRecords(theirs, { collection: "theirs", records: patents(21, 10, { assignees: ["Hush"] }) });
  await write(async (tx) => {
    const revision = await takeRevisions(tx, 1);
    const removed = { number: "ZZ999", base: "ZZ999", family: 0, firmFamily: 0, people: "", fields: "" };
    await tx.patent.create({ data: { ...removed, id: BLOCK_SIZE, revision, textRevision: revision } });
  });
  await importRecords(ours, { collection: "ours", records: patents(31, 2) });
  return { ours, theirs };
}

/** What a new process shows, and how many records it read for the chart. */
async function look(actor) {
  for (const name of ["analysis", "quality"]) processCache(name, 1).clear();
  const { writer } = CHART_SEGMENTS;
  let read = 0;
  const spy = vi.spyOn(CHART_SEGMENTS, "writer").mockImplementation(() => {
    const real = writer();
    return { ...real, add: (record) => (read++, real.add(record)) };
  });
  const [spec, view] = [searchSpec({ families: false }), viewFromUrl(new URLSearchParams("view=3d"))];
  const shown = [await chartPatents(actor, spec, view), await assessQuality(actor, spec, view)];
  spy.mockRestore();
  return { shown, read };
}

it("shows the same from stored columns as from the records, and reads only what has changed since", async () => {
  const { ours } = await twoTeams();
  const direct = await look(ours);
  await storeSegments();
  expect([direct.read, await look(ours)]).toEqual([22, { shown: direct.shown, read: 2 }]);

  const change = patent(3, { assignees: ["Newcomer"], cites: ["ZZ9A1", "ZZ10A1"], citedByCount: 7 });
  await importRecords(ours, { collection: "ours", records: [change] });
  const changed = await look(ours);
  expect(changed.read).toBe(3);
  expect(changed.shown).not.toEqual(direct.shown);
  await storeSegments();
  expect(await look(ours)).toEqual({ shown: changed.shown, read: 2 });
  await write((tx) => tx.fittedModel.deleteMany());
  expect(await look(ours)).toEqual({ shown: changed.shown, read: 22 });
});

it("passes over columns of another format until they are stored again", async () => {
  const { ours } = await twoTeams();
  await storeSegments();
  const format = vi.spyOn(CHART_SEGMENTS, "format", "get").mockReturnValue(-1);
  expect((await look(ours)).read).toBe(22);
  await storeSegments();
  expect((await look(ours)).read).toBe(2);
  format.mockRestore();
});

it("keeps no copy of a removed patent's fields", async () => {
  const { ours, theirs } = await twoTeams();
  const isKept = async () =>
    (await db().fittedModel.findMany()).some(({ data }) => Buffer.from(data).includes("hush"));
  await storeSegments();
  const { shown } = await look(ours);
  expect(await isKept()).toBe(true);
  await removeTeamCollections(theirs.teamId);
  expect([await isKept(), (await look(ours)).shown]).toEqual([false, shown]);
  await storeSegments();
  expect([await isKept(), await look(ours)]).toEqual([false, { shown, read: 2 }]);
});
