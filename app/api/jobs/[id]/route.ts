import { getJob, stopJob } from "@/lib/server/jobs/get-job";
import { route } from "@/lib/server/web/route";

export const GET = route<{ id: string }>(async (actor, { params: { id } }) => {
  // A job's result is for the page that started it, which knows who may see what.
  return Response.json({ ...(await getJob(actor, id)), result: undefined });
});

export const DELETE = route<{ id: string }>(async (actor, { params: { id } }) => {
  await stopJob(actor, id);
  return new Response(null, { status: 204 });
});
