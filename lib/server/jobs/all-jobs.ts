import type { JobDefinition } from "@/lib/jobs/definition";
import { corpusJob } from "@/lib/server/corpus/update-corpus";
import { jobs as demo } from "@/lib/server/demo/jobs";
import { jobs as imports } from "@/lib/server/imports/jobs";
import { jobs as inventors } from "@/lib/server/inventors/jobs";
import { digestJob } from "@/lib/server/mail/digests";
import { mailJob } from "@/lib/server/mail/mail-queue";
import { libraryOwnersJob } from "@/lib/server/owners/open-owners";
import { jobs as recommendations } from "@/lib/server/recommendations/jobs";
import { jobs as sources } from "@/lib/server/sources/jobs";
import { poolingJob } from "@/lib/server/studies/pooling-job";
import { jobs as uploads } from "@/lib/server/uploads/jobs";
import { checkWatchesJob, recheckWatchesJob } from "@/lib/server/watches/check-watches";
import { housekeeping } from "./housekeeping";
import { purgeIndexJob, purgeJob } from "./purge";

export const allJobs: JobDefinition[] = [
  ...demo,
  ...imports,
  ...inventors,
  ...recommendations,
  ...sources,
  ...uploads,
  poolingJob,
  corpusJob,
  libraryOwnersJob,
  checkWatchesJob,
  recheckWatchesJob,
  mailJob,
  digestJob,
  housekeeping,
  purgeJob,
  purgeIndexJob,
];
