import { buffer } from "node:stream/consumers";
import { fromBuffer } from "yauzl";
import type { Document } from "@/lib/documents/document";
import { FILLS } from "@/lib/documents/palette";

const MARKUP = "</style><script>A & B\x07";
const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** Every kind of block, with text that would break a careless writer. */
export function awkwardDocument(): Document {
  const categories = { title: "Owner", labels: ["Acme", MARKUP] };
  const series = [{ name: MARKUP, values: [1234, 0] }];
  const frame = { categories, value: "Families", series };
  const cells = [{ row: 0, column: 1, value: 2, expected: 9.2, strength: -0.8 }];
  const points = [0.1, 0.5, 0.9].map((x) => ({ x, y: 1 - x }));
  return {
    title: MARKUP,
    subtitle: "Two\nlines",
    blocks: [
      { kind: "heading", text: "Charts" },
      { kind: "text", text: ["Plain, ", { text: "bold", bold: true }, MARKUP], style: "lead" },
      {
        kind: "charts",
        charts: [
          { kind: "columns", title: "Filings", ...frame },
          { kind: "bars", title: "Owners", ...frame },
          { kind: "lines", title: "Owners", ...frame },
        ],
      },
      { kind: "text", text: "A note.", style: "note" },
      {
        kind: "charts",
        charts: [
          { kind: "heat", title: "Gaps", rows: categories, columns: categories, value: "Families", cells },
        ],
      },
      {
        kind: "charts",
        charts: [
          {
            kind: "map",
            title: "Map",
            series: [{ name: "All", points }],
            labels: [{ ...points[1], text: MARKUP }],
          },
        ],
      },
      { kind: "break" },
      { kind: "heading", text: "Matrix" },
      {
        kind: "table",
        header: ["Feature", MARKUP, "Count"],
        rows: [
          [
            "=1+1",
            {
              text: [
                { text: "Disclosed", bold: true },
                { text: "\nClaim 3", muted: true },
              ],
              fill: FILLS.green,
              image: {
                format: "png",
                bytes: Buffer.from(PIXEL, "base64"),
                width: 90,
                height: 60,
                description: MARKUP,
              },
            },
            1200,
          ],
        ],
      },
    ],
  };
}

export async function bytesOf(body: Uint8Array | AsyncIterable<string | Uint8Array>): Promise<Buffer> {
  return body instanceof Uint8Array ? Buffer.from(body) : buffer(body);
}

/** An Office file's parts as text, by path. */
export function unzipped(bytes: Buffer): Promise<Record<string, string>> {
  return new Promise((resolve, reject) =>
    fromBuffer(bytes, { lazyEntries: true }, (error, zip) => {
      if (error) return reject(error);
      const parts: Record<string, string> = {};
      zip.on("entry", (entry) =>
        zip.openReadStream(entry, async (_, stream) => {
          parts[entry.fileName] = (await buffer(stream)).toString();
          zip.readEntry();
        }),
      );
      zip.on("end", () => resolve(parts)).readEntry();
    }),
  );
}
