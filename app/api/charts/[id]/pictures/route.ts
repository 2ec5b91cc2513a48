import { AppError } from "@/lib/base/app-error";
import { MAX_PICTURE_BYTES } from "@/lib/claim-chart/region-picture";
import { sizeText } from "@/lib/formats/limits";
import { storePicture } from "@/lib/server/claim-chart/region-pictures";
import { route } from "@/lib/server/web/route";

export const POST = route<{ id: string }>(async (actor, { request, query, params: { id } }) => {
  if (!(Number(request.headers.get("content-length") ?? Infinity) <= MAX_PICTURE_BYTES))
    throw new AppError(
      "invalid",
      `A picture must state its length, and have at most ${sizeText(MAX_PICTURE_BYTES)}.`,
    );
  const feature = query.get("feature") ?? "";
  const bytes = new Uint8Array(await request.arrayBuffer());
  return Response.json({ ok: true, value: await storePicture(actor, id, feature, bytes) });
});
