import { pipeline, Readable } from "node:stream";
import { constants, createGzip } from "node:zlib";
import type { ExportedFile } from "@/lib/formats/write/formats";
import { XLSX_MEDIA_TYPE } from "@/lib/formats/write/xlsx-parts";
import { download } from "@/lib/server/web/download";

/** Room for a whole batch, so that it is compressed in one go, off this thread, while the next is written. */
const OUTPUT_BYTES = 2 ** 18;

/** A long export as a download. Next.js would compress it at a level that takes twice as long as writing it does. */
export function sendExport(request: Request, { body, name, mediaType }: ExportedFile): Response {
  const takesGzip = request.headers
    .get("accept-encoding")
    ?.split(/\s*,\s*/)
    .includes("gzip");
  if (!takesGzip || mediaType === XLSX_MEDIA_TYPE) return download(body, name, mediaType);
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: OUTPUT_BYTES });
  // A fault reaches the download as the stream's own error.
  pipeline(Readable.from(body), gzip, () => undefined);
  const response = download(gzip, name, mediaType);
  response.headers.set("content-encoding", "gzip");
  return response;
}
