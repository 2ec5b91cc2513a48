import { storeUpload } from "@/lib/server/uploads/store-upload";
import { discardUpload } from "@/lib/server/uploads/sweep-uploads";
import { bodyOf, route } from "@/lib/server/web/route";

export const PUT = route<{ id: string }>(async (actor, { request, query, params: { id } }) => {
  await storeUpload(actor, id, Number(query.get("offset")), bodyOf(request));
  return new Response(null, { status: 204 });
});

/** A route rather than an action, because a page that is being left can still call it. */
export const DELETE = route<{ id: string }>(async (actor, { params: { id } }) => {
  await discardUpload(actor, id);
  return new Response(null, { status: 204 });
});
