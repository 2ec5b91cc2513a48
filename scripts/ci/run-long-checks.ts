// Runs the checks beyond `npm test`: with --all every one at its full size, else those that the changes call for.
import { readdirSync } from "node:fs";
import { giveWayToPages } from "@/lib/cli/give-way";
import { runTogether } from "../run-together";
import { changedFiles } from "./changed-files";
import { pickChecks, SCALED } from "./pick-checks";

const isFull = process.argv[2] === "--all";
process.env.CLAIMTRAIL_TEST_BRIEF = isFull ? "" : "1";

const files = ["test", "checks"].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(test|spec)\.ts$/.test(file))
    .map((file) => `${folder}/${file}`),
);
const all = [...files, SCALED];
const picked = isFull ? all : pickChecks(all, changedFiles(process.argv[2]));
const left = all.filter((check) => !picked.includes(check));
if (left.length > 0) console.log(`No change calls for: ${left.join(", ")}.`);

function step(command: string, ending: string): string[] {
  const checks = picked.filter((check) => check.endsWith(ending));
  return checks.length > 0 ? [[command, ...checks].join(" ")] : [];
}

// A server's worker lowers its priority this far, and would starve beside checks that kept theirs.
giveWayToPages();

// No step keeps two cores busy. The first lane's steps may each install Debian packages, which only one can at a time.
await runTogether(
  [...step("npx playwright test", ".spec.ts"), ...step("bash", SCALED)],
  step("npx vitest run", ".test.ts"),
);
