import { readFileSync } from "node:fs";
import path from "node:path";
import type { Request } from "@playwright/test";
import { freePort } from "@/test/server";
import { mainJob } from "./main-job";
import { SOLAR_PATENTS } from "./solar-patents";
import { expect, importRecords, test } from "./test";

const { NODE_OPTIONS = "" } = process.env;
/** Only the default install has no other server to call. */
const IS_ALONE = !process.env.CLAIMTRAIL_TEST_POSTGRES && !process.env.OPENSEARCH_URL;

// A new install, whose processes and commands inherit the preload.
test.beforeAll(async ({ sharedInstall }) => {
  if (!IS_ALONE) return;
  await sharedInstall.stop();
  process.env.NODE_OPTIONS = `${NODE_OPTIONS} --require "${path.resolve("test/record-connections.cjs")}"`;
});
test.afterAll(() => void (process.env.NODE_OPTIONS = NODE_OPTIONS));

test("what one person keeps reaches a teammate and no other team, the field is ranked, and nothing leaves the machine", async ({
  install,
  admin,
  join,
}) => {
  const drawingUrl = `https://127.0.0.1:${await freePort()}/drawing.png`;
  importRecords(
    install,
    SOLAR_PATENTS.map((patent) => ({ ...patent, drawingUrl })),
  );
  const pages = [admin, await join("home", "Bo"), await join("wind", "Cy")] as const;
  const requests: Request[] = [];
  for (const page of pages) page.context().on("request", (request) => requests.push(request));
  const inventors = await mainJob(...pages);
  await expect(inventors.first()).toContainText("Ann Roe");

  expect(new Set(requests.map((request) => new URL(request.url()).origin))).toEqual(new Set([install.url]));
  const referrers = requests.flatMap((request) => request.headers().referer || []);
  expect(new Set(referrers)).toEqual(new Set([`${install.url}/`]));

  if (!IS_ALONE) return;
  const lines = new Set(readFileSync(path.join(install.data, "connections"), "utf8").trim().split("\n"));
  // The server does call itself: to learn that it is up, and to follow an action's redirect.
  const own = `connect ${new URL(install.url).host}`;
  expect([...lines]).toEqual(expect.arrayContaining(["process web.js", "process worker.js", own]));
  const others = [...lines].filter(
    (line) => !line.startsWith("process ") && ![own, "lookup 127.0.0.1"].includes(line),
  );
  expect(others).toEqual([]);
});
