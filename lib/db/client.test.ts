import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { databaseFile } from "@/lib/config/paths";
import { freshDatabase } from "@/test/database";
import { POSTGRES_SERVER } from "@/test/postgresql";
import { type Db, db, executeDirectly, write } from "./client";
import { advanceCounter, readCounter } from "./counters";

freshDatabase();

const store = (name: string) => write((tx) => tx.setting.create({ data: { name, value: "" } }));

test("every acknowledged write survives beside transactions that roll back", async () => {
  const work = Array.from({ length: 100 }, (_, index) => [
    write(async (tx) => {
      await tx.setting.create({ data: { name: `undone ${index}`, value: "" } });
      await sleep(1);
      throw new Error("rolled back");
    }).catch(() => undefined),
    store(`kept ${index}`),
  ]);
  await Promise.all(work.flat());
  expect(await db().setting.count({ where: { name: { startsWith: "kept" } } })).toBe(100);
  expect(await db().setting.count()).toBe(100);
});

test("a write cannot bypass the queue", async () => {
  await expect(db().setting.create({ data: { name: "stray", value: "" } })).rejects.toThrow(/read-?only/);
});

test("a reader never sees an open transaction's rows", async () => {
  await write(async () => {
    await store("pending");
    expect(await db().setting.count()).toBe(0);
  });
  expect(await db().setting.count()).toBe(1);
});

test("a write inside another is rolled back with it", async () => {
  const outer = write(async () => {
    await store("inner");
    throw new Error("undo");
  });
  await expect(outer).rejects.toThrow("undo");
  expect(await db().setting.count()).toBe(0);
});

test("no read-then-write transaction fails or is lost while other processes are busy", async () => {
  const busyProcess = `
    import { write } from "./lib/db/client.ts";
    for (let round = 0; round < 150; round++) {
      await write(async (tx) => {
        const { value } = await tx.counter.findUniqueOrThrow({ where: { name: "shared" } });
        await new Promise((resolve) => setTimeout(resolve, 1));
        await tx.counter.update({ where: { name: "shared" }, data: { value: value + 1 } });
      });
      await new Promise((resolve) => setTimeout(resolve, 1));
    }`;
  await write((tx) => advanceCounter(tx, "shared", 0));
  const run = () =>
    promisify(execFile)(process.execPath, ["--import=tsx", "--input-type=module", "-e", busyProcess]);
  await Promise.all([run(), run()]);
  expect(await readCounter("shared")).toBe(300);
});

test.skipIf(POSTGRES_SERVER)("waiting for another process's lock leaves this one free to read", async () => {
  const other = new Database(databaseFile());
  other.exec("BEGIN IMMEDIATE");
  const waiting = store("late");
  await sleep(50);
  expect(await db().setting.count()).toBe(0);
  other.exec("COMMIT").close();
  await waiting;
  expect(await db().setting.count()).toBe(1);
});

test("a direct statement belongs to its transaction, and is refused outside it", async () => {
  const insert = (tx: Db, name: string) =>
    executeDirectly(tx, (tuples) => `INSERT INTO "Setting" ("name", "value") VALUES ${tuples}`, [
      [name, "太阳"],
    ]);
  const failing = write((tx) => insert(tx, "lost").then(() => Promise.reject(new Error("Undo"))));
  await expect(failing).rejects.toThrow("Undo");
  await write((tx) => insert(tx, "kept"));
  await expect(insert(db(), "stray")).rejects.toThrow("not open");
  expect(await db().setting.findMany({ where: { value: "太阳" } })).toMatchObject([{ name: "kept" }]);
});
