/** Seeded mutations of the samples. `CLAIMTRAIL_FUZZ_RUNS=2000` makes a long round of it. */
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isAppError } from "@/lib/base/app-error";
import { DOCUMENT_SAMPLES } from "@/test/formats/document-samples";
import { csv, read, workbook, zip } from "@/test/formats/read";
import { sampleRows, TABLE_SAMPLES } from "@/test/formats/table-samples";
import { zipMembers } from "./bytes/archive";
import { allBytes, bytesSource } from "./bytes/bytes";

const RUNS = { seed: 3, numRuns: Number(process.env.CLAIMTRAIL_FUZZ_RUNS ?? 25), endOnFailure: true };
const SYNTAX = [
  '"',
  ",",
  "\n",
  "<",
  ">",
  "</",
  "<!--",
  "<![CDATA[",
  "&",
  "&#x110000;",
  "{",
  "}",
  "[",
  "\\",
  "\0",
  "\xff",
  "-1",
  "1e999",
  "null",
  "__proto__",
];

/** Each edit replaces a few bytes with syntax, or with a copy of other bytes of the file. */
const edits = fc.array(
  fc.record({ at: fc.nat(), drop: fc.nat(12), put: fc.oneof(fc.constantFrom("", ...SYNTAX), fc.nat()) }),
  { minLength: 1, maxLength: 4 },
);

function mutated(content, changes, keepsLength = false) {
  const text = changes.reduce((before, { at, drop, put }) => {
    const piece = typeof put === "string" ? put : before.substr(put % before.length, drop);
    const start = at % before.length;
    return before.slice(0, start) + piece + before.slice(start + (keepsLength ? piece.length : drop));
  }, Buffer.from(content).toString("latin1"));
  return Buffer.from(text, "latin1");
}

/** Undefined where the file is refused. Any other error fails the test. */
function readOrRefuse(bytes) {
  return read(bytes).catch((error) => {
    if (!isAppError(error)) throw error;
  });
}

const parts = [
  ...TABLE_SAMPLES.map((sample) => {
    const rows = sampleRows(sample);
    const row = (serial) => csv([rows.at(-3)]).replaceAll("1000001", serial);
    return { format: sample.format, write: row, wrap: (body) => csv(rows.slice(0, -3)) + body };
  }),
  ...DOCUMENT_SAMPLES,
];

test.each(parts)(
  "damage to one record of $format loses no other in silence",
  async ({ write, wrap = (body) => body }) => {
    const [before, after] = wrap(`${write("1000001")}\u0001\n${write("1000002")}`).split("\u0001");
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => {
        const outcome = await readOrRefuse(
          Buffer.concat([Buffer.from(before), mutated(write("1000003"), changes), Buffer.from(after)]),
        );
        const numbers = outcome?.records.map(({ number }) => number).join() ?? "";
        const isExplained =
          !outcome || outcome.rejected.some(({ reason }) => reason.startsWith("The JSON is"));
        if (!isExplained) expect(numbers).toMatch(/1000001.*1000002/);
      }),
      RUNS,
    );
  },
);

test.each(parts)(
  "damage anywhere in $format is read or refused",
  async ({ write, wrap = (body) => body }) => {
    await fc.assert(
      fc.asyncProperty(edits, async (changes) => {
        expect((await readOrRefuse(mutated(wrap(write("1000001")), changes)))?.records).not.toEqual([]);
      }),
      RUNS,
    );
  },
);

const rows = sampleRows(TABLE_SAMPLES[0]);

test.each([
  ["gzip", () => gzipSync(csv(rows))],
  ["zip", () => zip({ "a.csv": csv(rows) })],
])("a damaged %s gives the same records, or is refused", async (_, pack) => {
  const [packed, { records }] = [await pack(), await read(csv(rows))];
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      expect((await readOrRefuse(mutated(packed, changes, true)))?.records ?? records).toEqual(records);
    }),
    RUNS,
  );
});

test("a damaged XLS is read or refused", async () => {
  const book = workbook({ Patents: rows }, "biff8");
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      expect((await readOrRefuse(mutated(book, changes, true)))?.records).not.toEqual([]);
    }),
    RUNS,
  );
});

const numbered = (first) => [
  ["Publication number", "Title"],
  ...Array.from({ length: 60 }, (_, index) => [`ZZ${first + index}B2`, "Solar cell"]),
];

async function expectNoSilentLoss(book) {
  const outcome = await readOrRefuse(book);
  if (outcome?.rejected.length === 0) expect(outcome.records).toHaveLength(120);
}

test.each(["biff8", "biff5"])(
  "an XLS (%s) loses no row in silence, whichever sector is wiped",
  async (type) => {
    const book = workbook({ First: numbered(1000001), Second: numbered(2000001) }, type);
    expect((await read(book)).records).toHaveLength(120);
    for (let start = 512; start < book.length; start += 512)
      await expectNoSilentLoss(Buffer.from(book).fill(0, start, start + 512));
  },
);

test.each(["biff8", "xlsb", "ods", "xlml", "html"])(
  "a workbook (%s) that is cut short is refused",
  async (type) => {
    const book = workbook({ Patents: numbered(1000001) }, type);
    expect((await read(book)).records).toHaveLength(60);
    expect(await readOrRefuse(book.subarray(0, book.length / 2))).toBeUndefined();
  },
);

test("an XLSX with a damaged part is read or refused", async () => {
  const members = await zipMembers(bytesSource("book", workbook({ Patents: rows })));
  const files = await Promise.all(
    members
      .filter(({ path }) => /^xl\/(?!theme)/.test(path))
      .map(async (member) => [member.path, await allBytes(member)]),
  );
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...files), edits, async ([path, content], changes) => {
      const book = await zip({ ...Object.fromEntries(files), [path]: mutated(content, changes) });
      expect((await readOrRefuse(book))?.records).not.toEqual([]);
    }),
    RUNS,
  );
});
