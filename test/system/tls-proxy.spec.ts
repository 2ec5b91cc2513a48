import { MAX_QUERY_BYTES } from "@/lib/query/search-spec";
import { freePort } from "@/test/server";
import { bookmark, resultRows, search } from "@/e2e/pages";
import { SOLAR_PATENTS } from "@/e2e/solar-patents";
import { expect, PASSWORD, signUp, test } from "@/e2e/test";
import { ensureNginx, startNginx } from "./nginx";

let port: number;
let nginx: Awaited<ReturnType<typeof startNginx>> | undefined;

test.use({
  ignoreHTTPSErrors: true,
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: ({}, provide) => provide(process.env.CLAIMTRAIL_URL),
});

// Before the install starts, so that it inherits its public address.
test.beforeAll(async ({ sharedInstall }) => {
  test.skip(!ensureNginx(), "This needs nginx.");
  await sharedInstall.stop();
  port = await freePort();
  process.env.CLAIMTRAIL_URL = `https://localhost:${port}`;
});
test.afterAll(async ({ sharedInstall }) => {
  await sharedInstall.stop();
  delete process.env.CLAIMTRAIL_URL;
  await nginx?.stop();
});

test("behind the manual's nginx, a person signs in, uploads, searches and bookmarks", async ({
  install,
  page,
  context,
}) => {
  nginx = await startNginx(port, Number(new URL(install.url).port));
  const { pathname: setupPath } = new URL(install.setupLink);
  await signUp(page, setupPath, "Ann", "home");
  expect(await context.cookies()).toMatchObject([
    { secure: true, httpOnly: true },
    { secure: true, httpOnly: true },
    { secure: true, httpOnly: true },
  ]);

  await context.clearCookies();
  const signInPage = await page.goto("/import");
  expect(signInPage!.headers()["strict-transport-security"]).toBeDefined();
  await page.getByLabel("Email").fill("ann@example.org");
  await page.getByLabel("Password").fill(PASSWORD);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL(/\/import(\?|$)/);

  // Past the megabyte that nginx takes by default.
  const description = "A long description. ".repeat(2000);
  const buffer = Buffer.from(
    SOLAR_PATENTS.map((patent) => JSON.stringify({ ...patent, description })).join("\n"),
  );
  await expect(page.getByRole("button", { name: "Choose files" })).toBeEnabled();
  await page
    .getByLabel("Files to import")
    .setInputFiles({ name: "solar.jsonl", mimeType: "text/plain", buffer });
  await page.getByRole("button", { name: "Import 1 file" }).click();
  await expect(page.getByRole("definition").nth(1)).toHaveText("40", { timeout: 60_000 });

  // Each of these wide spaces takes nine characters in an address, as Chinese does.
  const query = `${"solar".padEnd(MAX_QUERY_BYTES / 3 - "inverter".length, "\u3000")}inverter`;
  await search(page, query);
  await bookmark(page, resultRows(page).first());
  await page.reload();
  await expect(resultRows(page).first().getByRole("button", { name: "Bookmark" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await resultRows(page).first().getByRole("heading").getByRole("link").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Solar inverter");

  // A link that starts a search is answered with a redirect, whose header holds the query.
  await page.goto(`/search?q=${encodeURIComponent(query)}`);
  await expect(resultRows(page)).toHaveCount(20);
  expect(nginx.logs() + install.log()).toBe("");
});
