import { Readable } from "node:stream";
import { ReadableStream as WebStream } from "node:stream/web";
import contentDisposition from "content-disposition";
import type { ExportedFile } from "@/lib/formats/write/formats";

/** A file for the browser to save. The body is streamed, and the name may be any text. */
export function download(
  body: string | Uint8Array | AsyncIterable<string | Uint8Array>,
  fileName: string,
  contentType: string,
): Response {
  const name = fileName.toWellFormed().replace(/[\p{Cc}\\/:*?"<>|]+/gu, " ");
  return new Response(streamOf(typeof body === "string" || body instanceof Uint8Array ? [body] : body), {
    headers: {
      "content-type": contentType,
      "content-disposition": contentDisposition(name),
      "cache-control": "no-store",
    },
  });
}

export function downloadFile({ body, name, mediaType }: ExportedFile): Response {
  return download(body, name, mediaType);
}

/** An HTML document for the browser to show as it arrives. */
export function streamedDocument(html: AsyncIterable<string>): Response {
  return new Response(streamOf(html), {
    headers: { "content-type": "text/html; charset=utf-8", "cache-control": "no-store" },
  });
}

function streamOf(
  pieces: Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>,
): ReadableStream<Uint8Array> {
  // On Node 20, Readable.toWeb throws an uncaught error when a download is cancelled.
  return WebStream.from(Readable.from(pieces, { objectMode: false })) as ReadableStream<Uint8Array>;
}
