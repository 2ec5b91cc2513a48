import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  closeSync,
  openSync,
  readdirSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { packageFile } from "@/lib/config/paths";
import { claimtrail, claimtrailJson } from "@/test/cli";
import { freePort } from "@/test/server";
import { scratchFolder, serverForTest, writePatents } from "./scratch";

const patents = (count: number, first = 1_000_000) =>
  writePatents(path.join(scratchFolder(), "patents.jsonl"), first, count);
const failure = (message: RegExp) => ({ status: 1, stdout: "", stderr: expect.stringMatching(message) });

test("a second server on the same folder, and a port in use, are each refused by name", async () => {
  const data = scratchFolder();
  const server = await serverForTest(data);
  expect(claimtrail(["serve", "--port", String(await freePort())], data)).toEqual(
    failure(/^Another server is using .*\n$/),
  );
  expect(claimtrail(["serve", "--port", String(server.port)], scratchFolder())).toEqual(
    failure(/^Port \d+ is in use.*\n$/),
  );
  expect((await fetch(`${server.url}/api/health`)).status).toBe(200);
});

test("Ctrl-C stops the server without a word, and frees its port and its folder", async () => {
  const data = scratchFolder();
  const server = await serverForTest(data);
  expect([await server.stop("SIGINT"), server.log()]).toEqual([0, ""]);
  await serverForTest(data, { port: server.port });
});

test("Ctrl-C, kill and a closed terminal each stop an import for good, and running it again completes it", async () => {
  const [data, file] = [scratchFolder(), patents(30_000)];
  claimtrailJson(["check"], data);
  const database = new Database(path.join(data, "claimtrail.db"));
  onTestFinished(() => void database.close());
  const stored = () => database.prepare("SELECT count(*) FROM Patent").pluck().get() as number;
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    const before = stored();
    const command = spawn(process.execPath, [
      packageFile("bin/claimtrail.js"),
      "import",
      file,
      "--data",
      data,
    ]);
    let errors = "";
    command.stderr.on("data", (text) => (errors += text));
    const ended = once(command, "close");
    while (stored() === before) await sleep(10);
    command.kill(signal);
    expect((await ended)[0], signal).toBe(1);
    expect(errors).toMatch(/cancelled[^\n]*\n$/i);
  }
  const states = database.prepare("SELECT state FROM Job WHERE kind = 'import'").pluck().all();
  expect(states).toEqual(["cancelled", "cancelled", "cancelled"]);
  const { added, unchanged } = claimtrailJson(["import", file], data);
  expect([added > 0, added + unchanged]).toEqual([true, 30_000]);
});

test("a damaged index is found by check, never gives wrong hits, and is mended by reindex", () => {
  const data = scratchFolder();
  claimtrailJson(["import", patents(3000)], data);
  const index = path.join(
    data,
    "index",
    readdirSync(path.join(data, "index")).find((name) => name.endsWith(".db"))!,
  );
  const { size } = statSync(index);
  const file = openSync(index, "r+");
  writeSync(file, Buffer.alloc(size - 16_384, 0x55), 0, size - 16_384, 16_384);
  closeSync(file);

  const { status, stdout, stderr } = claimtrail(["search", "claims:design", "--json"], data);
  if (status === 0) expect(JSON.parse(stdout).total).toBe(3000);
  else {
    expect(stderr).toMatch(/^[^\n]*index[^\n]*reindex[^\n]*\n$/);
    expect(claimtrail(["check"], data).status).toBe(1);
  }
  claimtrailJson(["reindex"], data);
  expect(claimtrailJson(["search", "claims:design"], data).total).toBe(3000);
  expect(claimtrailJson(["check"], data).ok).toBe(true);
});

// Only root can make a small disk to fill.
test("a full disk is named, and nothing that was stored is lost", ({ skip }) => {
  const disk = scratchFolder();
  skip(spawnSync("mount", ["-t", "tmpfs", "-o", "size=48m", "tmpfs", disk]).status !== 0);
  onTestFinished(() => void execFileSync("umount", [disk]));
  const [data, more] = [path.join(disk, "data"), patents(10_000, 2_000_000)];
  claimtrailJson(["import", patents(100)], data);
  const { bavail, bsize } = statfsSync(disk);
  writeFileSync(path.join(disk, "ballast"), Buffer.alloc(bavail * bsize - 2 * 2 ** 20));

  expect(claimtrail(["import", more], data)).toEqual(failure(/^The disk is full[^\n]*\n$/));
  rmSync(path.join(disk, "ballast"));
  claimtrailJson(["import", more], data);
  expect(claimtrailJson(["search", "claims:design"], data).total).toBe(10_100);
  expect(claimtrailJson(["check"], data).ok).toBe(true);
});
