/** The entry of the threads on which the worker runs its jobs. */
import { performTasks } from "@/lib/config/threads";
import type { Job } from "@/lib/db/generated/client";
import { runClaimed } from "@/lib/jobs/worker";
import { allJobs } from "@/lib/server/jobs/all-jobs";
import { logDiscreetly } from "../discreet-log";

logDiscreetly();
performTasks((job: Job) => runClaimed(allJobs, job));
