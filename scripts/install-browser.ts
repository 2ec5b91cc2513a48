// Makes sure that the browser tests have a browser: one of this machine, else Debian's, else Playwright's own.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findBrowser } from "./find-browser";

if (!findBrowser() && !existsSync(chromium.executablePath())) {
  const canUseDebian =
    process.getuid?.() === 0 && existsSync("/etc/debian_version") && !existsSync("/etc/lsb-release");
  execSync(
    canUseDebian
      ? "apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium fonts-liberation"
      : "npx playwright install chromium",
    { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } },
  );
}
