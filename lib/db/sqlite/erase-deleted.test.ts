import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { dataFolder } from "@/lib/config/paths";
import { seededRandom } from "@/lib/math/random";
import { freshDatabase } from "@/test/database";
import { eraseDeleted } from "./erase-deleted";
import { migrateSqlite } from "./migrate";

freshDatabase();

const TABLES = {
  name: "1_tables",
  sql: `CREATE TABLE "Parent" (id INTEGER PRIMARY KEY, text TEXT);
        CREATE TABLE "Child" (key TEXT PRIMARY KEY, parent INTEGER REFERENCES "Parent" (id) ON DELETE CASCADE);
        CREATE INDEX children ON "Child" (parent)`,
};
const ROWS = 9000;

/** A third of the rows are secret. They grow in a random order, so that SQLite moves them between pages. */
function fill(database: Database.Database) {
  const random = seededRandom(1);
  const word = (id: number) => (id % 3 ? `public${id} ` : `secret${id} `);
  const save = database.prepare(
    "INSERT INTO Parent VALUES (?, ?) ON CONFLICT DO UPDATE SET text = excluded.text",
  );
  const addChild = database.prepare("INSERT INTO Child VALUES (?, ?)");
  database.transaction(() => {
    for (let round = 0; round < 3 * ROWS; round++) {
      const id = Math.floor(random() * ROWS);
      save.run(id, word(id).repeat(1 + random() ** 8 * 500));
      addChild.run(`${random()}${word(id)}`, id);
    }
  })();
}

function open(file: string) {
  const database = new Database(file);
  onTestFinished(() => void database.close());
  return database;
}

const bytesOf = (file: string) => Buffer.concat([readFileSync(file), readFileSync(`${file}-wal`)]);
const rowsOf = (database: Database.Database) =>
  JSON.stringify(
    ["Parent", "Child"].map((name) => database.prepare(`SELECT rowid, * FROM ${name}`).raw().all()),
  );

test.each([
  ["at once", undefined],
  ["in steps", 0],
])(
  "erasing %s leaves no byte of what was deleted, frees its space and changes no row",
  async (_how, limit) => {
    const file = path.join(dataFolder(), "trial.db");
    await migrateSqlite(file, [TABLES]);
    const database = open(file);
    database.pragma("secure_delete = ON");
    fill(database);
    database.exec(`DELETE FROM Parent WHERE id % 6 = 0; DELETE FROM Child WHERE parent % 3 = 0;
    UPDATE Parent SET text = '' WHERE id % 3 = 0; PRAGMA wal_checkpoint(TRUNCATE)`);
    expect(bytesOf(file).includes("secret")).toBe(true);
    const [rows, size] = [rowsOf(database), statSync(file).size];

    await eraseDeleted(file, undefined, limit);
    expect(bytesOf(file).includes("secret")).toBe(false);
    expect(bytesOf(file).length).toBeLessThan(0.75 * size);
    expect(rowsOf(database) === rows).toBe(true);
    expect(database.pragma("integrity_check", { simple: true })).toBe("ok");
  },
);

test("upgrading an older database erases what it had deleted, and lets it shrink in steps", async () => {
  const file = path.join(dataFolder(), "trial.db");
  await migrateSqlite(file, [TABLES]);
  const database = open(file);
  database.exec("PRAGMA auto_vacuum = NONE; VACUUM");
  fill(database);
  database.exec("DELETE FROM Parent WHERE id % 3 = 0");
  await migrateSqlite(file, [TABLES, { name: "2_nothing", sql: "" }]);
  expect(bytesOf(file).includes("secret")).toBe(false);

  database.exec("DELETE FROM Parent");
  await eraseDeleted(file, undefined, 0);
  expect(bytesOf(file).length).toBeLessThan(10 * database.pragma("page_size", { simple: true }));
});
