import { expect, test } from "vitest";
import { operator } from "@/lib/server/access/actor";
import { freshDatabase } from "@/test/database";
import { record } from "@/test/importing";
import { destinationFor } from "./destination";
import { importRows } from "./import-rows";

freshDatabase();

const text = "word ".repeat(240_000);

test.each([{ description: text }, { extra: { Citations: text } }])(
  "wide records are stored a few at a time, wherever their text is (%#)",
  async (fields) => {
    const rows = [1, 2, 3, 4].map((row) => ({
      file: "wide",
      row,
      record: record({ number: `ZZ${row}B2`, ...fields }),
    }));
    const stored = new Set<number>();
    await importRows(destinationFor(operator(), "main"), [rows], async ({ added }) => void stored.add(added));
    expect([...stored]).toEqual([2, 4]);
  },
);
