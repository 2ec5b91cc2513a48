import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/find-browser";
import { prepareEnvironment } from "./test/environment";

prepareEnvironment();

export default defineConfig({
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1360, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser(), args: ["--disable-quic"] },
  },
  projects: [
    { name: "fixtures", testDir: "e2e" },
    { name: "system", testDir: "test/system", testMatch: "*.spec.ts" },
    { name: "data", testDir: "checks", testMatch: "*.spec.ts" },
  ],
});
