import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const SERIOUS = ["serious", "critical"];

/** Sends axe to a document once, where the builder would send it twice for each run. Gives its rules. */
async function loadAxe(page: Page): Promise<{ id: string; impact?: string }[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE}; undefined`);
  return page.evaluate("axe._audit.rules.map(({ id, impact }) => ({ id, impact }))");
}

export async function expectAccessible(page: Page, only?: readonly string[]) {
  // After a link is followed, the title arrives later than the page.
  await expect(page).toHaveTitle(/./);
  // A violation has the impact of its rule, so the milder rules could fail nothing.
  const mild = (await loadAxe(page)).filter(({ impact }) => impact && !SERIOUS.includes(impact));
  // No page has a frame, so axe needs no second tab to merge its results in.
  const axe = new AxeBuilder({ page, axeSource: "undefined" })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] });
  if (only) axe.withRules([...only]);
  else axe.disableRules(mild.map(({ id }) => id));
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => SERIOUS.includes(impact!));
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      page.url(),
    )
    .toEqual([]);
}
