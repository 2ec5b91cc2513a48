// Each of these uses one core, and ESLint takes about as long as the others together.
import { runTogether } from "./run-together";

await runTogether(["eslint ."], ["tsc", "prettier --check .", "tsx scripts/check-imports.ts"]);
