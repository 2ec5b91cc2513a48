import { text } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { searchSpec } from "@/lib/query/search-spec";
import type { PersonActor } from "@/lib/server/access/actor";
import { pauseRecording } from "@/lib/server/events/own-history";
import { exportList } from "@/lib/server/exports/export-list";
import { changeMarks } from "@/lib/server/projects/change-marks";
import { createProject, restrictProject } from "@/lib/server/projects/manage-project";
import { getLearned } from "@/lib/server/relevance/get-learned";
import { getScreeningBatch } from "@/lib/server/results/get-screening";
import { checkWatches } from "@/lib/server/watches/check-watches";
import { muteWatch } from "@/lib/server/watches/manage-watch";
import { newAssignmentSchema } from "@/lib/watches/assignment";
import { queueSpec } from "@/lib/watches/queue";
import { person } from "@/test/actors";
import { freshDatabase } from "@/test/database";
import { imported, shown } from "@/test/importing";
import { judge, queued, watchSearch } from "@/test/watches";
import { assign, changeAssignment } from "./assign";
import { getInbox, getWaiting } from "./get-inbox";
import { assignmentProgress } from "./get-progress";
import { listMentions, settleMention } from "./mentions";

freshDatabase("file");

let ann: PersonActor, bo: PersonActor, cy: PersonActor, project: string, watchId: string;
let teams = 0;

async function arrive(...serials: number[]) {
  await imported(
    serials.map((serial) => ({ number: `ZZ${serial}A1`, title: "Drone" })),
    ann,
  );
  await checkWatches({ id: watchId });
}

beforeEach(async () => {
  const team = `team-${++teams}`;
  [ann, bo, cy] = [await person(team, "ann", "lead"), await person(team, "bo"), await person(team, "cy")];
  project = await createProject(bo, { name: "Drones", description: "" });
  watchId = await watchSearch(bo, searchSpec({ text: "drone", project }));
  await arrive(1, 2, 3, 4, 5);
});

/** Assigned, mentioned, disputed, new. */
const counts = async (actor: PersonActor) =>
  Object.values((await getWaiting(actor)).sections).map(({ count }) => count);

const assignQueue = (actor: PersonActor, to: PersonActor[], more = {}) => {
  const spec = queueSpec({ type: "watch", id: watchId, part: "waiting" }, project);
  return assign(actor, newAssignmentSchema.parse({ spec, people: to.map(({ userId }) => userId), ...more }));
};

const share = (id: string, { userId }: PersonActor) =>
  queued(ann, { type: "assignment", id, part: "waiting", of: userId }, project);

const note = async (actor: PersonActor, text: string) =>
  changeMarks(actor, { project }, [(await shown("ZZ1A1", actor)).id], { type: "note", text });

test("sharing out deals each family once, also the next week, and withdrawing makes them new again", async () => {
  expect(await counts(ann)).toEqual([0, 0, 0, 5]);
  const { id } = await assignQueue(ann, [bo, cy], { due: "2999-01-01" });
  const [bos, cys] = [await share(id, bo), await share(id, cy)];
  expect([bos.length, cys.length, new Set([...bos, ...cys]).size]).toEqual([3, 2, 5]);
  expect([await counts(ann), await counts(bo)]).toEqual([
    [0, 0, 0, 0],
    [3, 0, 0, 0],
  ]);
  await expect(assignQueue(bo, [ann])).rejects.toThrow("with someone already");

  await judge(bo, project, bos[0], "no");
  await judge(ann, project, cys[0], "relevant");
  expect((await assignmentProgress(ann)).assignments[0].people).toMatchObject([
    { name: "bo", done: 1, total: 3 },
    { name: "cy", done: 1, total: 2 },
  ]);
  expect((await assignmentProgress(cy)).total).toBe(0);
  await arrive(6);
  expect(await assignQueue(ann, [ann])).toMatchObject({ families: 1, skipped: 3 });

  await expect(changeAssignment(cy, id, { withdrawn: true })).rejects.toThrow("Only the person");
  await changeAssignment(ann, id, { withdrawn: true });
  expect(await counts(bo)).toEqual([0, 0, 0, 3]);
  await changeAssignment(ann, id, { withdrawn: false });
  expect(await counts(bo)).toEqual([2, 0, 0, 0]);
});

test("where each reads all, only one's own verdict counts, and a difference waits for both", async () => {
  await assignQueue(ann, [bo, cy], { sharing: "each", numbers: ["ZZ1A1", "ZZ2A1"] });
  await judge(bo, project, "ZZ1A1", "relevant");
  expect([await counts(bo), await counts(cy)]).toEqual([
    [1, 0, 0, 3],
    [2, 0, 0, 3],
  ]);
  await judge(cy, project, "ZZ1A1", "no");
  expect([await counts(ann), await counts(bo)]).toEqual([
    [0, 0, 0, 3],
    [1, 0, 1, 3],
  ]);
  expect(await queued(cy, { type: "disputed", id: project, part: "mine" }, project)).toEqual(["ZZ1A1"]);
  const likeliest = {
    ...queueSpec({ type: "disputed", id: project, part: "mine" }, project),
    sort: "likely" as const,
  };
  expect((await getScreeningBatch(cy, likeliest, 0)).patents).toMatchObject([{ number: "ZZ1A1" }]);
  expect((await getLearned(cy, likeliest, { shown: [], ahead: 5 })).queue?.total).toBe(1);
  await judge(cy, project, "ZZ1A1", "relevant");
  expect(await counts(bo)).toEqual([1, 0, 0, 3]);
});

test("a queue's export has its verdicts, notes and reasons beside the title", async () => {
  await judge(bo, project, "ZZ1A1", "relevant");
  await note(cy, "Close to ours");
  const { body } = await exportList(
    ann,
    queueSpec({ type: "watch", id: watchId, part: "judged" }, project),
    "csv",
  );
  const [header, row] = (await text(body)).split("\n");
  expect(header).toContain(
    '"Title","Verdict by people","Verdicts by person","Categories","Notes","Came to the watch"',
  );
  expect(row).toMatch(
    /"Drone","Relevant","bo: Relevant",("")?,"cy: Close to ours","[\d-]{10}","New in “main”/,
  );
});

test("a family that two watches of a project have is new once, and again in another project", async () => {
  await watchSearch(bo, searchSpec({ text: "title:drone", project }));
  await arrive(6);
  const { watches, newFamilies } = await getInbox(ann);
  expect([watches.map(({ families }) => families).sort(), newFamilies]).toEqual([[1, 6], 6]);
  expect((await getWaiting(ann)).total).toBe(6);

  await watchSearch(
    bo,
    searchSpec({ text: "drone", project: await createProject(bo, { name: "Other", description: "" }) }),
  );
  await arrive(7);
  await checkWatches({});
  expect((await getWaiting(ann)).total).toBe(8);
});

test("a bad assignment is refused with its cause, and what was unticked is not assigned", async () => {
  const rex = await person(`rival-${teams}`, "rex");
  await expect(assignQueue(ann, [])).rejects.toThrow("at least one person");
  await expect(assignQueue(ann, [rex])).rejects.toThrow("cannot open this project");
  await expect(assignQueue(ann, [bo], { due: "2020-01-01" })).rejects.toThrow("has passed");
  await expect(assignQueue(rex, [rex])).rejects.toThrow("no such project");
  const { id } = await assignQueue(ann, [bo], { except: [(await shown("ZZ2A1", ann)).id] });
  expect((await share(id, bo)).sort()).toEqual(["ZZ1A1", "ZZ3A1", "ZZ4A1", "ZZ5A1"]);
});

test("hiding a watch changes one inbox alone, where a mention still waits until it is put away", async () => {
  await muteWatch(cy, watchId, true);
  expect([(await getWaiting(cy)).total, (await getWaiting(bo)).total]).toEqual([0, 5]);
  await pauseRecording(bo, true);
  await note(bo, "@Cy please review, and mail ann@example.org. Not @bo.");
  expect([await counts(ann), await counts(bo), await counts(cy)].map(([, count]) => count)).toEqual([
    0, 0, 1,
  ]);
  const [{ noteId, by, number }] = await listMentions(cy);
  expect([by, number]).toEqual(["bo", "ZZ1A1"]);
  await expect(settleMention(ann, noteId, true)).rejects.toThrow("deleted");
  await settleMention(cy, noteId, true);
  expect(await listMentions(cy)).toEqual([]);
  await settleMention(cy, noteId, false);
  await changeMarks(bo, { project }, [(await shown("ZZ1A1", bo)).id], { type: "delete-note", id: noteId });
  expect(await db().noteMention.count({ where: { noteId } })).toBe(0);
});

test("a restricted project is in no count or notice of those outside it, a lead included", async () => {
  await note(bo, "@ann @cy look");
  await assignQueue(bo, [ann], { numbers: ["ZZ2A1"] });
  await judge(ann, project, "ZZ1A1", "no");
  await judge(bo, project, "ZZ1A1", "relevant");
  expect(await counts(ann)).toEqual([1, 1, 1, 3]);
  await restrictProject(bo, project, [cy.userId]);
  await note(bo, "@ann again");
  expect(await counts(ann)).toEqual([0, 0, 0, 0]);
  expect(await getInbox(ann)).toMatchObject({ watching: 0, clearings: [] });
  expect([await listMentions(ann), (await assignmentProgress(ann)).total]).toEqual([[], 0]);
  await expect(queued(ann, { type: "watch", id: watchId, part: "all" }, "")).rejects.toThrow("restricted");
  // What waited with her is free again.
  expect(await counts(cy)).toEqual([0, 1, 0, 4]);
  expect((await assignmentProgress(bo)).assignments[0].people).toMatchObject([{ gone: true }]);
});
