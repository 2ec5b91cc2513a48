"use server";

import { z } from "zod";
import { openDemo } from "@/lib/server/demo/open-demo";
import { startDemoRemoval } from "@/lib/server/demo/remove-demo";
import { action } from "@/lib/server/web/action";
import { chooseTeam } from "@/lib/server/web/current-actor";

export const openDemoAction = action(z.undefined(), async (actor) => {
  const demo = await openDemo(actor);
  if ("jobId" in demo) return demo.jobId;
  await chooseTeam(demo.teamId);
  return undefined;
});

export const removeDemoAction = action(z.undefined(), (actor) => startDemoRemoval(actor));
