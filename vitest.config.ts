import { defineConfig } from "vitest/config";
import { prepareEnvironment } from "./test/environment.ts";

prepareEnvironment();

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    maxWorkers: "100%",
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          isolate: false,
          setupFiles: "test/restore-process.ts",
          include: ["{lib,components,app,scripts}/**/*.test.{ts,tsx}"],
        },
      },
      { extends: true, test: { name: "data", include: ["checks/**/*.test.ts"], testTimeout: 600_000 } },
      { extends: true, test: { name: "system", include: ["test/**/*.test.ts"], testTimeout: 600_000 } },
    ],
  },
});
