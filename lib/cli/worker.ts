import { Threads } from "@/lib/config/threads";
import type { Job } from "@/lib/db/generated/client";
import { JOBS_AT_ONCE, runWorker } from "@/lib/jobs/worker";
import { allJobs } from "@/lib/server/jobs/all-jobs";
import { logDiscreetly } from "./discreet-log";
import { giveWayToPages } from "./give-way";

logDiscreetly();
// Node's own report of it would pass the console by.
process.on("uncaughtException", (error) => {
  console.error(error);
  process.exit(1);
});

// The server that started this process is gone. A job that is cut off here is taken up again at the next start.
process.on("disconnect", () => process.exit());

giveWayToPages();

// Each running job has a thread, so that one which computes for minutes keeps no other waiting. If a thread
// dies, this process does too, since only that frees the leases which it held.
const threads = new Threads<Job>("jobs", { kept: 1, most: JOBS_AT_ONCE });
await runWorker(allJobs, { run: (job) => threads.run(job) });
