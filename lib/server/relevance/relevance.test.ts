import { text } from "node:stream/consumers";
import { beforeEach, expect, test } from "vitest";
import type { Verdict } from "@/lib/behavior/event";
import { db, write } from "@/lib/db/client";
import { searchSpec, type SearchSpec } from "@/lib/query/search-spec";
import { readLabels } from "@/lib/relevance/labels-file";
import type { PersonActor } from "@/lib/server/access/actor";
import { scopeOf } from "@/lib/server/access/scope-of";
import { likelyMembers } from "@/lib/server/categories/likely-members";
import { exportList } from "@/lib/server/exports/export-list";
import { printProject } from "@/lib/server/exports/export-project";
import { findPatent, findPatents } from "@/lib/server/patents/find-patents";
import { changeMarks } from "@/lib/server/projects/change-marks";
import { logSearch } from "@/lib/server/projects/log-search";
import { createProject } from "@/lib/server/projects/manage-project";
import { getResults } from "@/lib/server/results/get-results";
import { searchPatents } from "@/lib/server/search/search-patents";
import { queueSpec } from "@/lib/watches/queue";
import { person } from "@/test/actors";
import { freshDatabase } from "@/test/database";
import { imported } from "@/test/importing";
import { isAircraft, mixedField } from "@/test/mixed-field";
import { acceptThreshold } from "./accept-threshold";
import { chooseSet } from "./choose-set";
import { classifyByLabels, classifyByProject } from "./classify";
import { drawSample } from "./draw-sample";
import { getGuess } from "./get-guesses";
import { getLearned } from "./get-learned";
import { getRelevance } from "./get-relevance";
import { proposeTerms } from "./propose-terms";

freshDatabase();

const FIELD = mixedField(240);
const NUMBERS = FIELD.map(({ number }) => number);
const [AIRCRAFT, NOISE] = [NUMBERS.filter(isAircraft), NUMBERS.filter((number) => !isAircraft(number))];

let ann: PersonActor, project: string;

beforeEach(async () => {
  ann = await person("home", "ann", "lead");
  await imported(FIELD, ann);
  project = await createProject(ann, { name: "Drones", description: "", restricted: false });
});

const spec = (fields: Partial<SearchSpec> = {}) => searchSpec({ project, ...fields });
const truth = (number: string): Verdict => (isAircraft(number) ? "relevant" : "no");

/** Stores the true verdicts, as if given one after another. */
async function judge(numbers: string[], inBulk = false) {
  const [ids, before] = [await findPatents(ann, numbers), await db().bookmark.count()];
  const data = numbers.map((number, at) => ({
    projectId: project,
    userId: ann.userId,
    patentId: ids.get(number)!,
    verdict: truth(number),
    inBulk,
    createdAt: new Date(1000 * (before + at)),
  }));
  await write((tx) => tx.bookmark.createMany({ data }));
}

async function mark(actor: PersonActor, number: string, verdict: Verdict) {
  await changeMarks(actor, { project }, [...(await findPatents(actor, [number])).values()], {
    type: "verdict",
    verdict,
  });
}

const listed = async (fields: Partial<SearchSpec>) =>
  (await searchPatents(ann, spec(fields), { limit: 1000 })).hits.map(({ patent }) => patent.number);

test("one verdict orders every list, and each row says why", async () => {
  expect(await listed({ sort: "likely" })).toEqual(await listed({}));
  await mark(ann, AIRCRAFT[5], "relevant");
  const order = await listed({ sort: "likely" });
  expect(order.slice(0, 60).sort()).toEqual(AIRCRAFT);
  const { rows } = await getResults(ann, spec({ sort: "likely" }), 1);
  expect(rows[0]).toMatchObject({ number: AIRCRAFT[5], guess: undefined });
  expect(rows[1].guess?.speakFor.classes[0]).toMatch(/^B64C/);
  const last = (await getResults(ann, spec({ sort: "likely" }), 12)).rows[19];
  expect(last.guess?.speakAgainst.words[0]).toMatch(/hive|queen|honey|comb|larva|mite|colony|pollen/);

  const { queue } = await getLearned(ann, spec({ sort: "likely" }), { shown: [], ahead: 3 });
  expect(queue).toMatchObject({ total: 239, patents: order.slice(1, 4).map((number) => ({ number })) });
});

test("a family has one estimate in every list, whatever another team imports, and a dispute teaches nothing", async () => {
  await judge(NUMBERS.slice(0, 12));
  const guess = async (query: string) =>
    (await getResults(ann, spec({ text: query, sort: "uncertain" }), 1)).rows.find(
      ({ number }) => number === AIRCRAFT[20],
    )?.guess;
  const alone = await guess(AIRCRAFT[20]);
  expect(alone?.probability).toBeGreaterThan(0.5);
  expect(await guess(`${AIRCRAFT[20]} OR ${NOISE[30]}`)).toEqual(alone);
  await imported(
    mixedField(300).map((one) => ({ ...one, title: "Rotor hive" })),
    await person("rival", "rex", "lead"),
  );
  await mark(ann, NOISE[40], "relevant");
  await mark(await person("home", "bo"), NOISE[40], "no");
  expect(await guess(AIRCRAFT[20])).toEqual(alone);
});

test("the probably relevant are a set whose guesses are exported as such, and are no verdicts", async () => {
  await judge(NUMBERS.slice(0, 40));
  await chooseSet(ann, spec({ text: "drone", sort: "likely", hideDecided: true }));
  await acceptThreshold(ann, project, 50);
  const view = await getRelevance(ann, project);
  const accepted = { ...view.set.spec, likelyFrom: view.accepted };
  expect((await listed(accepted)).sort()).toEqual(AIRCRAFT);
  expect((await listed({ likelyBelow: 50 })).sort()).toEqual(NOISE);
  expect((await getRelevance(ann, project)).outcomes?.[49].guessed).toBe(50);
  expect(await db().bookmark.count()).toBe(40);

  const csv = await text((await exportList(ann, accepted, "csv")).body);
  expect(csv).toContain("Relevance as guessed by machine");
  expect([csv.match(/,"?Relevant"?,/g)?.length, csv.match(/No verdict yet"?,"?\d+%/g)?.length]).toEqual([
    10, 50,
  ]);
  expect(await text(await printProject(ann, project))).toMatch(
    /40 were judged one by one.*50 families are taken as probably/s,
  );

  const line = await logSearch(ann, { ...accepted, search: "s" });
  expect(await listed({ text: `#${line?.ordinal}` })).toHaveLength(60);
  await expect(chooseSet(ann, spec({ text: `#${line?.ordinal}` }))).rejects.toThrow("filtered by estimates");
  await expect(chooseSet(ann, spec({ text: "verdict:none" }))).rejects.toThrow("changes with the verdicts");
});

test("a sample is judged blind, and measures once it is complete", async () => {
  await judge(NUMBERS.slice(0, 40));
  await drawSample(ann, { project, threshold: 50, size: 40 });
  const sample = spec({ kind: "sample", ref: project });
  const drawn = await listed(sample);
  expect(drawn.filter(isAircraft)).toHaveLength(20);
  const shown = [...(await findPatents(ann, drawn)).values()];
  expect(new Set(Object.values((await getLearned(ann, sample, { shown, ahead: 0 })).guesses))).toEqual(
    new Set([null]),
  );
  await judge(drawn.slice(1));
  expect((await getRelevance(ann, project)).sample?.measured).toBeUndefined();
  await judge(drawn.slice(0, 1));
  const { precision, recall } = (await getRelevance(ann, project)).sample!.measured!;
  expect([precision.value, recall.value]).toEqual([1, 1]);
  expect(recall.low).toBeLessThan(0.95);
});

test("a long run without a find allows a stop, but not in bulk", async () => {
  await judge(AIRCRAFT);
  await judge(NOISE.slice(0, 120), true);
  expect((await getRelevance(ann, project)).progress).toMatchObject({
    read: 60,
    inBulk: 120,
    mayStop: false,
  });
  await write((tx) => tx.bookmark.updateMany({ data: { inBulk: false } }));
  expect((await classifyByProject(ann, "Drones", searchSpec(), true)).progress).toMatchObject({
    read: 180,
    mayStop: true,
  });
});

test("a run of finds at the top is not taken to go on through the set", async () => {
  await judge([NOISE[0], ...AIRCRAFT.slice(0, 45)]);
  const { progress, outcomes } = await getRelevance(ann, project);
  expect(progress.remaining).toBeGreaterThan(7);
  expect(progress.remaining).toBeLessThan(45);
  expect(outcomes?.[49].guessed).toBe(15);
});

test("a patent has its reasons until its verdict is settled", async () => {
  await judge(NUMBERS.slice(0, 12));
  const guess = async (number: string) => getGuess(ann, project, (await findPatent(ann, number))!);
  expect((await guess(AIRCRAFT[20]))?.speakFor.classes[0]).toMatch(/^B64C/);
  expect(await guess(AIRCRAFT[0])).toBeUndefined();
});

test("a list that loses what is judged gives no advice on stopping", async () => {
  await judge(NUMBERS.slice(0, 12));
  const lists = [
    spec(),
    spec({ kind: "project", ref: project }),
    queueSpec({ type: "disputed", id: project, part: "all" }, project),
  ];
  const advised = [];
  for (const list of lists) advised.push((await getLearned(ann, list, { shown: [], ahead: 0 })).isWhole);
  expect(advised).toEqual([true, false, false]);
});

test("a rare category does not take in what is like none of the examples", async () => {
  const ids = await findPatents(ann, NUMBERS);
  const music = NUMBERS.filter((_, at) => at % 4 === 1);
  const examples = [...AIRCRAFT.slice(0, 30), ...music.slice(0, 4)].map((number) => ({
    id: ids.get(number)!,
    relevant: isAircraft(number),
  }));
  const open = NUMBERS.filter((number) => !examples.some(({ id }) => id === ids.get(number)));
  const guessed = await likelyMembers(
    await scopeOf(ann),
    Int32Array.from(ids.values()),
    open.map((number) => ids.get(number)!),
    examples,
  );
  expect(guessed.length).toBeGreaterThan(14);
  expect(
    open.filter((number) => !isAircraft(number) && guessed.includes(ids.get(number)!)).length,
  ).toBeLessThan(4);
});

test("clearing away the obvious noise allows no stop", async () => {
  await judge([...NOISE.slice(0, 2), ...AIRCRAFT.slice(0, 45), ...NOISE.slice(2, 175)]);
  const { progress } = await getRelevance(ann, project);
  expect(progress.pValue).toBeLessThan(0.05);
  expect(progress).toMatchObject({ unfair: true, mayStop: false });
});

test("each proposal opens exactly the unread hits that the queries lack, however many are followed", async () => {
  await logSearch(ann, spec({ text: "rotor*", search: "first" }));
  await judge(NUMBERS.slice(0, 40));
  for (let round = 0; round < 3; round++) {
    const proposals = await proposeTerms(ann, project);
    expect(proposals.map(({ label }) => label).join()).not.toMatch(/rotor|drone|hive/);
    expect(proposals.map(({ source }) => source)).toContain("class");
    for (const { spec: search, added } of proposals) expect(await listed(search)).toHaveLength(added);
    if (round === 0) expect(proposals[0].added).toBeGreaterThan(0);
    expect(proposals[0].spec.text.match(/#/g)).toHaveLength(1);
    await logSearch(ann, { ...proposals[0].spec, search: `round ${round}` });
  }
});

test("labels rank every other record, and a bad line is named", async () => {
  const classify = async (file: string) => classifyByLabels(ann, searchSpec(), readLabels(file));
  const { ranking } = await classify(
    `\ufeffnumber,verdict\r\n"ZZ 3,000,000",no\r\n${NOISE[0]},no\r\n\r\n${AIRCRAFT[0]},Relevant\r\n`,
  );
  expect(ranking).toHaveLength(238);
  expect(ranking.slice(0, 59).every(({ number }) => isAircraft(number))).toBe(true);
  await expect(classify(`${NOISE[0]},no\n${NOISE[1]},perhaps`)).rejects.toThrow(
    "Line 2 of the labels has the verdict “perhaps”",
  );
  await expect(classify("ZZ9999999,no")).rejects.toThrow("ZZ9999999, on line 1");
  await expect(classify("number,verdict\n")).rejects.toThrow("nothing to learn from");
});
