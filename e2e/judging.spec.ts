import { parse } from "csv-parse/sync";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { READ_AHEAD } from "@/lib/evaluation/judge-view";
import {
  average,
  referenceAlpha,
  referenceKappa,
  referenceNdcg,
  referencePValue,
} from "@/test/reference-statistics";
import {
  addressesOf,
  DEPTH,
  eveGrade,
  eveKnew,
  gradeTheRest,
  maxGrade,
  MISSED,
  NEEDS,
  onScreen,
  setUp,
} from "./study-steps";
import { expect, expectAccessible, signUp, test } from "./test";

test("two invited experts judge a study blind, and the report gives the figures worked out here", async ({
  install,
  admin: lead,
  visitor,
}) => {
  test.slow();
  install.cli("demo");
  await lead.goto(install.cli("user", "add", "--team", "demo", "--role", "lead").path);
  await lead.getByRole("button", { name: /^Join as/ }).click();
  await expect(lead.getByText("Fictional demo.")).toBeVisible();
  const { links, study } = await setUp(
    lead,
    install.cli("search", "crucible baffle", "--team", "demo").hits[0].number,
  );
  const file = async (name: string) => lead.request.get(`/api${study}/files/${name}`);
  const [eve, max] = [
    await signUp(await visitor(), links[0], "Eve"),
    await signUp(await visitor(), links[1], "Max"),
  ];

  const sent: Promise<string>[] = [];
  eve.on(
    "response",
    (response) => response.url().includes("/_next/") || sent.push(response.text().catch(() => "")),
  );
  const fetched = new Set<string>();
  max.on("requestfinished", (request) =>
    new URL(request.url()).searchParams.getAll("id").forEach((id) => fetched.add(id)),
  );
  await max.getByRole("link", { name: "Start judging" }).click();
  await expect(max.getByRole("button", { name: "Later" })).toBeEnabled();
  const assigned = Number(/of (\d+)/.exec(await max.getByText(/^0 of \d+ judged/).innerText())![1]);
  // With no key pressed, the page fetches every text, and so can do without the network.
  await expect.poll(() => READ_AHEAD + fetched.size).toBe(assigned);
  await max.route("**/api/studies/assignments?*", (route) => route.abort());
  await max.getByLabel("Comment").fill("A remark of Max");
  await max.keyboard.press("Enter");
  const maxOrder = await gradeTheRest(max, maxGrade);

  await test.step("undo, later, a failed save and resuming", async () => {
    await eve.getByRole("link", { name: "Start judging" }).click();
    await expect(eve.getByRole("button", { name: "Later" })).toBeEnabled();
    await expectAccessible(eve);
    const first = await onScreen(eve);
    await eve.keyboard.press("x");
    await expect(eve.getByText(/^1 of \d+ judged/)).toBeVisible();
    await eve.keyboard.press("u");
    expect(await onScreen(eve)).toBe(first);
    await eve.keyboard.press("l");
    await expect(eve.getByText("All saved")).toBeVisible();

    await eve.route("**/api/studies/assignments/*", (route) => route.abort());
    const second = await onScreen(eve);
    if (eveKnew(second)) await eve.keyboard.press("k");
    await eve.keyboard.press(String(eveGrade(second)));
    const third = await onScreen(eve);
    await expect(eve.getByRole("list", { name: "Not saved" })).toContainText(second);
    await eve.reload();
    await expect(eve.getByRole("list", { name: "Not saved" })).toContainText(second);
    await eve.unrouteAll();
    await expect(eve.getByText("All saved")).toBeVisible();

    await eve.getByRole("link", { name: "Assignments" }).click();
    await expect(eve.getByRole("link", { name: "Continue" })).toBeVisible();
    await eve.goBack();
    await expect(eve.getByText(/^1 of \d+ judged, 1 for later/)).toBeVisible();
    expect(await onScreen(eve)).toBe(third);
    const rest = await gradeTheRest(eve, eveGrade, eveKnew);
    expect(rest.at(-1)).toBe(first);
    expect([first, second, ...rest.slice(0, -1)]).not.toEqual(maxOrder);
    expect([second, ...rest].toSorted()).toEqual(maxOrder.toSorted());
  });

  await eve.keyboard.press("a");
  await eve.keyboard.type(MISSED);
  await eve.getByLabel("For the need").selectOption(NEEDS[0]);
  await eve.getByRole("button", { name: "Add", exact: true }).click();
  await expect(eve.getByText(`You added ${MISSED}`)).toBeVisible();

  await test.step("the expert was sent no method, rank, score or other grade, and is refused elsewhere", async () => {
    const everything = (await Promise.all(sent)).join("\n");
    expect(everything).toContain(maxOrder[0]);
    expect(everything).not.toMatch(
      /Hybrid|Paper’s method|Plain search|"(hybrid|paper|rank|score|coScore|placings)\\?"|Max\b/,
    );
    const real = { id: study.split("/").at(-1)!, file: "grades.csv", number: maxOrder[0] };
    for (const address of addressesOf("(workspace)", "page.tsx", real).filter(
      (each) => !/^\/(account|no-team)$/.test(each),
    )) {
      const response = await eve.request.get(address);
      if (address.startsWith("/admin"))
        expect(await response.text(), address).toMatch(/Only an admin|Your assignments/);
      else expect(new URL(response.url()).pathname, address).toBe("/judge");
    }
    for (const address of addressesOf("api", "route.ts", real).filter(
      (each) => !/^\/(health|auth\/.*|studies\/assignments)$/.test(each),
    )) {
      expect([403, 404, 405], address).toContain(
        (
          await eve.request.get(
            `/api${address}?format=csv&number=${real.number}&patent=1${address === "/map" ? "&x=1&y=1" : ""}`,
          )
        ).status(),
      );
    }
    await lead.goto("/studies");
    await eve.goto(
      (await lead.getByRole("link", { name: "Which method" }).getAttribute("href"))!.replace(
        "studies",
        "judge",
      ),
    );
    await expect(eve.getByText("not among your assignments")).toBeVisible();
  });

  await lead.goto(`${study}?tab=settle`);
  const ruling = lead
    .getByRole("row")
    .filter({ hasText: /Split on relevance|Differ in degree/ })
    .first();
  const [ruledNumber, ruledNeed] = [
    await ruling.getByRole("link").innerText(),
    await ruling.getByRole("cell").first().innerText(),
  ];
  await ruling.getByRole("button", { name: /^Rule 3/ }).click();
  await expect(ruling.getByRole("button", { name: /^Take back 3/ })).toBeVisible();

  await test.step("the report", async () => {
    const runs = new Map<string, string[][]>();
    for (const key of ["hybrid", "paper", "search"]) {
      const text = await (await file(`${key}.run`)).text();
      writeFileSync(path.join(install.data, key), text);
      const lines = text
        .trim()
        .split("\n")
        .map((line) => line.split(" "));
      runs.set(
        key,
        NEEDS.map((_, need) =>
          lines.filter(([topic]) => Number(topic) === need + 1).map(([, , number]) => number),
        ),
      );
    }
    const pools = NEEDS.map((_, need) => [...new Set([...runs.values()].flatMap((run) => run[need]))]);
    expect(pools.flat().toSorted()).toEqual(maxOrder.toSorted());
    const gradeIn = (need: number) => (number: string) =>
      number === ruledNumber && NEEDS[need] === ruledNeed
        ? 3
        : Math.floor((eveGrade(number) + maxGrade(number)) / 2);
    const judged = pools.map((pool, need) => [...pool.map(gradeIn(need)), ...(need === 0 ? [3] : [])]);
    const ndcgs = (key: string) =>
      runs.get(key)!.map((ranking, need) => referenceNdcg(ranking.map(gradeIn(need)), judged[need], DEPTH));

    await lead.goto(study);
    await expect(lead.getByLabel("Verdict")).toContainText("No clear winner");
    await expect(lead.getByLabel("Verdict")).toContainText(`Not yet judged: 0 of ${maxOrder.length}`);
    writeFileSync(path.join(install.data, "qrels"), await (await file("qrels.txt")).text());
    for (const [key, label] of [
      ["hybrid", "Hybrid"],
      ["paper", "Paper’s method"],
      ["search", "Plain search"],
    ]) {
      const relevant = runs
        .get(key)!
        .flatMap((ranking, need) => ranking.filter((number) => gradeIn(need)(number) >= 2));
      const precision = relevant.length / (DEPTH * NEEDS.length);
      const fresh =
        relevant.length > 0
          ? `${Math.round(100 * average(relevant.map((number) => (eveKnew(number) ? 0.5 : 1))))}%`
          : "–";
      const cells = lead
        .getByRole("table", { name: "Methods" })
        .getByRole("row", { name: label })
        .locator("td .font-medium");
      await expect(cells).toHaveText([average(ndcgs(key)).toFixed(3), precision.toFixed(3), fresh]);
      const files = ["--run", path.join(install.data, key), "--qrels", path.join(install.data, "qrels")];
      expect(
        install.cli("evaluate", ...files, "--depth", String(DEPTH), "--level", "2", "--complete"),
      ).toMatchObject({
        [`nDCG@${DEPTH}`]: expect.closeTo(average(ndcgs(key)), 9),
        [`P@${DEPTH}`]: expect.closeTo(precision, 9),
      });
    }
    const pValue = referencePValue(ndcgs("hybrid").map((value, need) => value - ndcgs("search")[need]));
    const pair = lead.getByRole("row", { name: /Hybrid over Plain search|Plain search over Hybrid/ });
    await expect(pair.getByRole("cell").nth(2)).toHaveText(pValue.toFixed(3));
    const pairs = maxOrder.map((number): [number, number] => [eveGrade(number), maxGrade(number)]);
    await expect(
      lead.getByText(`ordinal α is ${referenceAlpha(pairs).toFixed(3)} over ${pairs.length} patents`),
    ).toBeVisible();
    await expect(lead.getByRole("row", { name: "Eve and Max" })).toContainText(
      referenceKappa(pairs, 1).toFixed(3) + referenceKappa(pairs, 2).toFixed(3),
    );
    await expectAccessible(lead);
  });

  await lead.getByRole("link", { name: "Experts’ choice" }).click();
  const rows = lead.getByRole("table", { name: "Experts’ choice" }).getByRole("row");
  await expect(rows.nth(1).getByRole("cell").first()).toHaveText(/^\d+\.\d$/);
  await expect(rows.last()).toContainText("every method missed it");
  const grades = parse<Record<string, string>>(await (await file("grades.csv")).text(), {
    bom: true,
    columns: true,
  });
  expect(grades).toHaveLength(2 * maxOrder.length + 1);
  expect(grades.filter((row) => row.Comment)).toMatchObject([
    { Judge: "Max", Number: maxOrder[0], Comment: "A remark of Max" },
  ]);

  // Max's idle page asks for news every few seconds, and must not learn of the closing before he presses a key.
  let hasPressed: () => void;
  const pressed = new Promise<void>((resolve) => (hasPressed = resolve));
  await max.route(/\/judge\//, (route) => pressed.then(() => route.fallback()));
  await lead.getByRole("button", { name: "Close the study" }).click();
  await lead.getByRole("button", { name: "Feed the grades into hybrid" }).click();
  await expect(lead.getByText("its grades train hybrid")).toBeVisible();
  await max.keyboard.press("u");
  hasPressed!();
  await expect(max.getByText("did not reach it in time")).toBeVisible();
  await expect(max.getByRole("list", { name: "Not saved" })).toContainText(maxOrder.at(-1)!);
});
