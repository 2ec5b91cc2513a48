import { z } from "zod";
import { parseInput } from "@/lib/base/parse-input";
import type { Document } from "@/lib/documents/document";
import { DOCUMENT_FORMAT_NAMES, DOCUMENT_FORMATS } from "@/lib/documents/formats";
import { writeHtml } from "@/lib/documents/html";
import { writeDocument } from "@/lib/documents/write-document";
import { safeFileName } from "@/lib/formats/write/file-name";
import { download, streamedDocument } from "./download";

const formatSchema = z.enum(
  DOCUMENT_FORMAT_NAMES,
  `The format must be one of ${DOCUMENT_FORMAT_NAMES.join(", ")}.`,
);

/**
 * Answers with a document in the query's `format`, or as a page to print. The format is checked before `make`
 * runs, and so before it records an export. Keep the route outside `/api`, whose policy allows a page no styles.
 */
export async function sendDocument(query: URLSearchParams, make: () => Promise<Document>): Promise<Response> {
  const format = parseInput(formatSchema, query.get("format") ?? "html");
  const document = await make();
  if (format === "html") return streamedDocument(writeHtml(document));
  const { mediaType } = DOCUMENT_FORMATS[format];
  return download(await writeDocument(document, format), safeFileName(document.title, format), mediaType);
}
