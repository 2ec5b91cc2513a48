import { readFileSync } from "node:fs";
import { mean } from "d3-array";
import { describe, expect, it } from "vitest";
import { ndcg } from "@/lib/evaluation/metrics";
import { IS_BRIEF } from "@/test/brief-run";
import { claimtrailJson } from "@/test/cli";
import { freshDatabase } from "@/test/database";
import { sharedData } from "./shared-data";

const TARGETS = [
  ["20", 0.089],
  ["200", 0.111],
  ["all", 0.18],
] as const;

const readJson = (name: string) => JSON.parse(readFileSync(sharedData("feedback", name), "utf8"));

describe("recommendations from real people's libraries", () => {
  freshDatabase();

  it.each(IS_BRIEF ? TARGETS.slice(0, 1) : TARGETS)(
    "reach their target for the teams of %s",
    (size, target) => {
      claimtrailJson(["import", sharedData("feedback", "articles.jsonl.gz")]);
      claimtrailJson(["events", "import", sharedData("feedback", `events-${size}.jsonl.gz`)]);
      const heldOut = Object.entries<string[]>(readJson(`held-out-${size}.json`));
      const lists = claimtrailJson(["recommend", ...heldOut.flatMap(([user]) => ["--user", user])]);
      const score = mean(heldOut, ([user, wanted]) =>
        ndcg(
          lists[user].map(({ number }) => number),
          new Set(wanted),
          10,
        ),
      );
      console.log(`nDCG@10 for the teams of ${size}: ${score.toFixed(4)}`);

      const baselines = readJson("baselines.json")[size];
      expect(score).toBeGreaterThanOrEqual(target);
      expect(score).toBeGreaterThanOrEqual(2.2 * baselines.paper);
      expect(score).toBeGreaterThanOrEqual(1.3 * Math.max(...Object.values<number>(baselines)));
      expect(
        Object.values<{ reasons: string[] }[]>(lists)
          .flat()
          .filter(({ reasons }) => reasons.length === 0),
      ).toEqual([]);
    },
  );
});
