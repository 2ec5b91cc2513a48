import { beforeEach, expect, it } from "vitest";
import { viewFromUrl } from "@/lib/analysis/analysis-view";
import { shownWords } from "@/lib/analysis/briefing/briefing";
import { write } from "@/lib/db/client";
import { patentRecord } from "@/lib/patent/record";
import { searchSpec } from "@/lib/query/search-spec";
import { storeSelection } from "@/lib/server/analysis/store-selection";
import { removeTeamCollections } from "@/lib/server/collections/remove-collection";
import { forgetPastedInputs } from "@/lib/server/events/pasted-input";
import { importRecords } from "@/lib/server/imports/import-records";
import { createProject } from "@/lib/server/projects/manage-project";
import { person } from "@/test/actors";
import { freshDatabase } from "@/test/database";
import { changeBriefing } from "./change-briefing";
import { exportBriefing } from "./export-briefing";
import { getBriefing } from "./get-briefing";
import { pinCharts, pinTargets } from "./pin-charts";
import { refreshBriefing } from "./refresh-briefing";

freshDatabase();

const NONE = { title: "", sentence: "" };
const LEADERS = "view=answers&finding=leaders";
let ann, bo, project;

const add = (...numbers) =>
  importRecords(ann, {
    collection: "field",
    records: numbers.map((number) =>
      patentRecord({ number, assignees: ["Acme Inc."], publicationDate: "2010-01-01" }),
    ),
  });
const pin = (view, spec = {}) =>
  pinCharts(ann, project, searchSpec(spec), viewFromUrl(new URLSearchParams(view)));
const items = async () => (await getBriefing(bo, project)).items;
const rewrite = async (actor, words, seen = NONE) =>
  changeBriefing(actor, project, (await items())[0].id, {
    type: "rewrite",
    words: { ...NONE, ...words },
    seen,
  });

beforeEach(async () => {
  [ann, bo] = [await person("drones", "ann"), await person("drones", "bo")];
  project = await createProject(ann, { name: "Drones", description: "" });
  await add("ZZ1A1", "ZZ2A1");
});

it("keeps figures until a refresh, which keeps a rewritten sentence and flags it", async () => {
  expect(await pin(LEADERS)).toBe(1);
  await rewrite(ann, { sentence: "Acme has two." });
  await refreshBriefing(bo, project);
  await add("ZZ3A1");
  expect(await pin(`${LEADERS}&x=class`, { sort: "newest", search: "s2" })).toBe(0);
  expect(await items()).toMatchObject([{ outdated: false, figures: { basis: { families: 2 } } }]);

  await refreshBriefing(bo, project);
  expect(await items()).toMatchObject([{ outdated: true, written: { sentence: "Acme has two." } }]);
  expect(JSON.stringify(await exportBriefing(ann, project))).toMatch(
    /Acme has two\..*earlier figures.*leads with 3 families/,
  );
  await rewrite(ann, {}, { ...NONE, sentence: "Acme has two." });
  expect(shownWords((await items())[0]).sentence).toBe("Acme Inc. leads with 3 families.");
});

it("writes nobody's words over a colleague's", async () => {
  await pin(LEADERS);
  await rewrite(ann, { sentence: "Ann’s" });
  await rewrite(bo, { title: "Bo’s" });
  await expect(rewrite(bo, { sentence: "Bo’s" })).rejects.toThrow(
    "A colleague has just changed this to “Ann’s”",
  );
  expect((await items())[0].written).toEqual({ title: "Bo’s", sentence: "Ann’s" });
});

it("reorders charts, and puts a removed one back in its place", async () => {
  for (const view of [LEADERS, "x=country&y=none", "view=3d"]) await pin(view);
  const [first, second, third] = (await items()).map(({ id }) => id);
  for (const [id, type] of [
    [first, "up"],
    [second, "remove"],
    [third, "up"],
    [second, "restore"],
  ] as const)
    await changeBriefing(bo, project, id, { type });
  expect((await items()).map(({ id }) => id)).toEqual([third, second, first]);
});

it("pins a project's own set to no other project, and no question that has no answer", async () => {
  const secret = await createProject(ann, { name: "Secret", description: "", restricted: true });
  for (const spec of [{ project: secret }, { kind: "project", ref: secret, project }])
    await expect(pin(LEADERS, spec)).rejects.toThrow("can be pinned only there");
  await expect(pin("x=verdict")).rejects.toThrow("can be pinned only there");
  await expect(pin("view=answers&finding=growth")).rejects.toThrow("a filing or priority date");
});

it("keeps a pinned selection when history is deleted", async () => {
  await pin(LEADERS, { kind: "selection", ref: await storeSelection(ann, ["ZZ1A1"]) });
  await write((tx) => forgetPastedInputs(tx, { teamId: ann.teamId }));
  await expect(refreshBriefing(bo, project)).resolves.toBeUndefined();
});

it("erases figures with their collection, and keeps what people wrote", async () => {
  await pin(LEADERS);
  await rewrite(ann, { sentence: "Ours" });
  await removeTeamCollections(ann.teamId);
  expect(await items()).toMatchObject([{ figures: undefined, written: { sentence: "Ours" } }]);
  await expect(refreshBriefing(ann, project)).rejects.toThrow("holds no patents");
  await add("ZZ1A1");
  await refreshBriefing(ann, project);
  expect((await items())[0].figures?.basis.families).toBe(1);
});

it("leaves a query that cannot be read for the search to refuse, so that its page can show the fault", async () => {
  expect(await pinTargets(ann, searchSpec({ text: "title:(drone" }))).toHaveLength(2);
  await expect(pin(LEADERS, { text: "title:(drone" })).rejects.toMatchObject({
    position: expect.any(Number),
  });
});
