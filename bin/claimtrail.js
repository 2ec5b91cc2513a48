#!/usr/bin/env node
import { existsSync } from "node:fs";
import path from "node:path";
import { setFlagsFromString } from "node:v8";

// Optimising Prisma's WebAssembly costs a command more than it ever gains.
setFlagsFromString("--liftoff-only");
process.env.CLAIMTRAIL_ROOT = path.dirname(import.meta.dirname);
const main = new URL("../dist/cli.js", import.meta.url);
if (existsSync(main)) {
  await import(main.href);
} else {
  console.error("Claimtrail is not built yet. Run: npm run build");
  process.exitCode = 1;
}
