import { AppError } from "@/lib/base/app-error";
import { parseInput } from "@/lib/base/parse-input";
import { bytesSource } from "@/lib/formats/bytes/bytes";
import { MOST_SHEET_BYTES, SHEET_TOO_LARGE, sheetChoicesSchema } from "@/lib/projects/marks-sheet";
import { importMarks } from "@/lib/server/bulk/import-marks";
import { requireProject } from "@/lib/server/projects/project-access";
import { bodyOf, route } from "@/lib/server/web/route";

function choicesIn(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new AppError("invalid", "The choices are not JSON.");
  }
}

/** The body is the file. Nothing of it is kept, so the page sends it for each preview, and then with `store`. */
export const POST = route(async (actor, { request, query }) => {
  const { id } = await requireProject(actor, query.get("project") ?? "");
  const choices = parseInput(sheetChoicesSchema, choicesIn(query.get("choices") ?? "{}"));
  const pieces: Buffer[] = [];
  let size = 0;
  for await (const piece of bodyOf(request)) {
    if ((size += piece.length) > MOST_SHEET_BYTES) throw new AppError("invalid", SHEET_TOO_LARGE);
    pieces.push(piece);
  }
  const source = bytesSource((query.get("name") ?? "the sheet").slice(0, 120), Buffer.concat(pieces));
  return Response.json({
    ok: true,
    value: await importMarks(actor, id, source, choices, query.has("store")),
  });
});
