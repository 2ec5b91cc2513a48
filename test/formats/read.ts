import { buffer } from "node:stream/consumers";
import { utils, write } from "@e965/xlsx";
import { ZipFile } from "yazl";
import { bytesSource } from "@/lib/formats/bytes/bytes";
import { readPatents } from "@/lib/formats/read-patents";
import type { PatentSource, ReadOptions, ReadRow } from "@/lib/formats/source";

export async function readSource(source: PatentSource, options: ReadOptions = {}) {
  let rows: ReadRow[] = [];
  for await (const batch of readPatents(source, options)) rows = rows.concat(batch);
  return {
    rows,
    records: rows.flatMap((row) => ("record" in row ? [row.record] : [])),
    rejected: rows.filter((row) => "reason" in row),
  };
}

/** The file has no extension, since formats are recognised by content. */
export function read(content: string | Uint8Array, options?: ReadOptions) {
  return readSource(bytesSource("export", content), options);
}

/** A file that arrives in small pieces, and cannot be read by ranges. */
export function trickle(content: string | Uint8Array, pieceSize: number): PatentSource {
  const bytes = Buffer.from(content);
  async function* open() {
    for (let start = 0; start < bytes.length; start += pieceSize)
      yield bytes.subarray(start, start + pieceSize);
  }
  return { name: "export", size: bytes.length, open };
}

export function zip(files: Record<string, string | Uint8Array>) {
  const archive = new ZipFile();
  for (const [path, content] of Object.entries(files)) archive.addBuffer(Buffer.from(content), path);
  archive.end();
  return buffer(archive.outputStream);
}

export function csv(rows: unknown[][], delimiter = ",") {
  const cell = (value: unknown) =>
    /[",;\t\n]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : value;
  return rows.map((row) => `${row.map(cell).join(delimiter)}\n`).join("");
}

export function workbook(sheets: Record<string, unknown[][]>, bookType = "xlsx", date1904 = false): Buffer {
  const book = utils.book_new();
  book.Workbook = { WBProps: { date1904 } };
  for (const [name, rows] of Object.entries(sheets)) {
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows, { UTC: true, date1904 }), name);
  }
  return write(book, { type: "buffer", bookType, bookSST: bookType !== "biff5" });
}
