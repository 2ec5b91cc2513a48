import { writeFileSync } from "node:fs";
import path from "node:path";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { PASSWORD } from "@/test/http-client";
import { type Install, SharedInstall } from "./install";

export { expectAccessible } from "./accessibility";
export { expect, PASSWORD };

interface Fixtures {
  /** A served install with nobody and nothing in it. */
  install: Install;
  /** A page in a browser of its own. An uncaught error or a console error on it fails the test. */
  visitor: () => Promise<Page>;
  /** The first admin, signed in: "Admin", who leads the team "home". */
  admin: Page;
  /** Signs up `name` (name@example.org) in a team, which is created if need be. */
  join: (team: string, name: string, role?: "lead" | "member" | "expert") => Promise<Page>;
}

/** Fills in the form behind a one-time link. */
export async function signUp(page: Page, link: string, name: string, team?: string) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Email").fill(`${name.toLowerCase()}@example.org`);
  await page.getByLabel("Password").fill(PASSWORD);
  if (team) await page.getByLabel("Team name").fill(team);
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByText(`Account: ${name}`)).toBeAttached();
  return page;
}

/** Imports records of our JSON Lines format through the command line. */
export function importRecords(install: Install, records: object[], ...options: string[]) {
  const file = path.join(install.data, "patents.jsonl");
  writeFileSync(file, records.map((record) => JSON.stringify(record)).join("\n"));
  return install.cli("import", file, ...options);
}

export const test = base.extend<Fixtures, { sharedInstall: SharedInstall }>({
  sharedInstall: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const shared = new SharedInstall();
      await provide(shared);
      await shared.stop();
    },
    { scope: "worker" },
  ],
  install: async ({ sharedInstall }, provide) => {
    const install = await sharedInstall.next();
    await provide(install);
    if (install.log()) console.error(install.log());
  },
  visitor: async ({ browser, install }, provide) => {
    const contexts: BrowserContext[] = [];
    const errors: string[] = [];
    await provide(async () => {
      const context = await browser.newContext({ baseURL: install.url });
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => {
        // A refusal or a dropped connection that a test brings about is not a fault of the page.
        const isFault =
          message.type() === "error" && !/Failed to load resource(?!.* 500)/.test(message.text());
        if (isFault) errors.push(message.text());
      });
      context.on("dialog", (dialog) => dialog.accept());
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
  admin: async ({ install, visitor }, provide) => {
    await provide(await signUp(await visitor(), install.setupLink, "Admin", "home"));
  },
  join: async ({ install, visitor }, provide) => {
    await provide(async (team, name, role = "member") => {
      const link = install.cli("user", "add", "--team", team, "--role", role);
      return signUp(await visitor(), link.path, name);
    });
  },
});
