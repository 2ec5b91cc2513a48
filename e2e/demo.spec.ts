import { resultRows } from "./pages";
import { expect, test } from "./test";

test("one click opens the fictional demo, and one removes it", async ({ install, admin: page }) => {
  await page.getByRole("button", { name: "Open the demo" }).click();
  await expect(page.getByText("Fictional demo.")).toBeVisible({ timeout: 60_000 });
  await page.getByRole("link", { name: "Search for CIGS absorbers" }).click();
  await expect(resultRows(page)).toHaveCount(20);
  await expect(
    page.getByRole("region", { name: "Recommendations" }).getByRole("listitem").first(),
  ).toBeVisible();
  expect(install.cli("search", "CIGS", "--team", "home").total).toBe(0);

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await page.getByRole("button", { name: "Return to home" }).click();
  await expect(page.getByRole("heading", { name: "Welcome to Claimtrail" })).toBeVisible();
  await otherTab.getByRole("button", { name: "Save search" }).click();
  await otherTab.getByRole("button", { name: "Save", exact: true }).click();
  await expect(
    otherTab.locator("form").getByText("You are no longer working in this page’s team."),
  ).toBeVisible();
  await otherTab.close();
  await page.goto("/admin");
  await page.getByRole("button", { name: "Open the demo" }).click();
  await expect(page.getByText("Things to try")).toBeVisible();

  await page.getByRole("button", { name: "Remove the demo" }).click();
  await expect(page.getByRole("heading", { name: "Welcome to Claimtrail" })).toBeVisible({ timeout: 60_000 });
  await expect(page.getByText("Fictional demo.")).toBeHidden();
  await expect.poll(() => install.cli("events", "export"), { timeout: 60_000 }).toEqual([]);
});
