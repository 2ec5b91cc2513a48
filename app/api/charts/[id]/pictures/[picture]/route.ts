import { readPicture } from "@/lib/server/claim-chart/region-pictures";
import { download } from "@/lib/server/web/download";
import { route } from "@/lib/server/web/route";

export const GET = route<{ id: string; picture: string }>(async (actor, { params: { id, picture } }) =>
  download(await readPicture(actor, id, picture), "Region.png", "image/png"),
);
