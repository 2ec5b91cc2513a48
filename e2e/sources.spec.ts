import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { OPS_CREDENTIALS, startOps, startUspto, USPTO_KEY, weeklyZip } from "@/test/offices";
import { expect, expectAccessible, test } from "./test";

let uspto: Awaited<ReturnType<typeof startUspto>>;
let ops: Awaited<ReturnType<typeof startOps>>;
let folder: string;

// Before the install starts, so that it inherits the stand-ins' addresses.
test.beforeAll(async ({ sharedInstall }) => {
  await sharedInstall.stop();
  [uspto, ops] = [await startUspto(), await startOps()];
  // On PostgreSQL the install has two data folders.
  process.env.CLAIMTRAIL_SECRET_KEY = "one key for both of the test's machines";
  folder = mkdtempSync(path.join(tmpdir(), "claimtrail-watched-"));
});
test.afterAll(() => {
  uspto.stop();
  ops.stop();
  rmSync(folder, { recursive: true });
});

test("an admin turns on each source, and a member fills in a record after agreeing", async ({
  admin,
  join,
}) => {
  writeFileSync(path.join(folder, "list.jsonl"), '{"number":"ZZ1000001B1","title":"Bare record"}\n');
  uspto.files.set(
    "ipg250107.zip",
    await weeklyZip([
      [7, "Weekly tracker", "H02S"],
      [8, "Weekly tile", "E04D"],
    ]),
  );
  const member = await join("home", "Mo");
  await member.goto("/admin/sources");
  await expect(member.getByText("Only an admin can do this.")).toBeVisible();

  await admin.goto("/admin/sources");
  async function turnOn(title: string, fields: Record<string, string>) {
    const card = admin.locator("section", { has: admin.getByRole("heading", { name: title }) });
    await card.getByLabel("Turn on").check();
    for (const [label, value] of Object.entries(fields)) await card.getByLabel(label).fill(value);
    await card.getByRole("button", { name: "Save" }).click();
    await expect(card.getByRole("heading")).toHaveText(/ on$/);
  }
  await turnOn("Watched folder", { "Folder on the server": folder });
  await expect(admin.getByRole("row", { name: /list.jsonl .* 1 1 0/ })).toBeVisible();
  await turnOn("USPTO", { "API key": USPTO_KEY, "Only these classes": "H02S" });
  await expect(admin.getByRole("row", { name: /ipg250107.zip .* 2 1 0/ })).toBeVisible();
  await turnOn("EPO", { "Consumer key": OPS_CREDENTIALS.key, "Consumer secret": OPS_CREDENTIALS.secret });
  await expectAccessible(admin);
  expect(await (await admin.request.get("/admin/sources")).text()).not.toMatch(/test-key|test-secret/);

  await member.goto("/patents/ZZ1000001B1");
  await member.getByRole("link", { name: "Fill in…" }).click();
  await expect(member.getByText("These numbers will leave this site.")).toBeVisible();
  await expectAccessible(member);
  expect(ops.requests).toEqual([]);
  await member.getByLabel("I agree").check();
  await member.getByRole("button", { name: "Send 1 number to the EPO" }).click();
  await expect(member.getByRole("heading", { name: "Filled in 1 record" })).toBeVisible();
  await member.getByRole("link", { name: "Back" }).click();
  await expect(member.getByText("A clamp holds the rail.")).toBeVisible();

  await member.goto("/search?q=weekly");
  await member.getByRole("link", { name: "Fill in…" }).click();
  await expect(member.getByLabel("Numbers to send (1)")).toHaveValue("ZZ7B2");
});
