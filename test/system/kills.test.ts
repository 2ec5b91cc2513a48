import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { packageFile } from "@/lib/config/paths";
import { db } from "@/lib/db/client";
import { seededRandom } from "@/lib/math/random";
import { importIsIndexing } from "@/lib/server/search/search-scope";
import { IS_BRIEF } from "@/test/brief-run";
import { claimtrailJson } from "@/test/cli";
import { freshDatabase } from "@/test/database";
import { signUpOverHttp } from "@/test/http-client";
import { markOverHttp } from "@/test/marks";
import { freePort } from "@/test/server";
import { uploadAndImport } from "@/test/upload";
import { serverForTest, writePatents } from "./scratch";

const KILLS = IS_BRIEF ? 8 : 50;
const PATENTS_A_FILE = 1000;
const SEEDS = 200;

freshDatabase();

test(`${KILLS} kills during imports, refits and bookmarking lose nothing that was acknowledged`, async () => {
  const data = process.env.CLAIMTRAIL_DATA!;
  const [random, port] = [seededRandom(9), await freePort()];
  const files = Array.from({ length: KILLS }, (_, part) =>
    writePatents(path.join(data, `${part}.jsonl`), 2_000_000 + part * PATENTS_A_FILE, PATENTS_A_FILE),
  );
  claimtrailJson(["import", writePatents(path.join(data, "seeds.jsonl"), 1_000_000, SEEDS)]);
  let server = await serverForTest(data, { port });
  const client = await signUpOverHttp(server.url, server.setupPath, "ann");
  const acknowledged: { patentId: number; text: string }[] = [];
  const faults: string[] = [];

  for (const [round, file] of files.entries()) {
    let isKilled = false;
    const untilKilled = async (work: () => Promise<unknown>) => {
      while (!isKilled) await work().catch((error) => isKilled || faults.push(String(error)));
    };
    const people = [
      untilKilled(async () => {
        const note = { patentId: 1 + (acknowledged.length % SEEDS), text: `${round}.${acknowledged.length}` };
        await markOverHttp(client, {
          patentIds: [note.patentId],
          change: { type: "note", text: note.text },
        });
        acknowledged.push(note);
      }),
      // Each import outdates the team's model, so this keeps refits going.
      untilKilled(() =>
        client
          .must("loadPanelAction", { context: { kind: "home" }, method: "hybrid", top: 5 })
          .then(() => sleep(200)),
      ),
    ];
    const before = acknowledged.length;
    await vi.waitUntil(() => acknowledged.length > before, { timeout: 60_000, interval: 10 });
    const command =
      round % 2
        ? spawn(
            process.execPath,
            [packageFile("bin/claimtrail.js"), "import", file, "--collection", "parts"],
            { stdio: "ignore" },
          )
        : undefined;
    const importing = command ? once(command, "close") : uploadAndImport(client, file).catch(() => undefined);
    // On a busy machine, chance alone might never hit a job.
    if (round % 4 === 0) await vi.waitUntil(importIsIndexing, { timeout: 60_000, interval: 10 });
    else await sleep(random() * 1200);
    isKilled = true;
    command?.kill("SIGKILL");
    await Promise.all([server.stop("SIGKILL"), importing, ...people]);
    faults.push(...server.log().split("\n").filter(Boolean));
    server = await serverForTest(data, { port });
  }

  expect(faults).toEqual([]);
  expect(acknowledged.length).toBeGreaterThan(KILLS);
  const notes = await db().note.findMany({ select: { patentId: true, text: true } });
  expect(notes).toEqual(expect.arrayContaining(acknowledged));
  expect(await db().bookmark.count()).toBeGreaterThanOrEqual(Math.min(SEEDS, acknowledged.length));
  expect(await db().event.count({ where: { action: "bookmark.note" } })).toBeGreaterThanOrEqual(
    acknowledged.length,
  );
  expect(await db().job.count({ where: { attempts: { gt: 1 } } })).toBeGreaterThan(0);

  await vi.waitFor(
    async () => expect(await db().job.count({ where: { state: "running" } })).toBe(0),
    120_000,
  );
  expect(claimtrailJson(["import", ...files, "--collection", "parts"])).toMatchObject({
    updated: 0,
    rejected: [],
  });
  const total = SEEDS + KILLS * PATENTS_A_FILE;
  expect(await db().patent.count()).toBe(total);
  expect(claimtrailJson(["search", "claims:design"]).total).toBe(total);
  expect(claimtrailJson(["check"])).toMatchObject({ ok: true });
  expect(claimtrailJson(["recommend", "--user", "ann@example.org"])["ann@example.org"]).toHaveLength(10);
});
