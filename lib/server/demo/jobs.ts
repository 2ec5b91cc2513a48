import { createDemoJob } from "./create-demo";
import { eraseDemosJob } from "./remove-demo";

export const jobs = [createDemoJob, eraseDemosJob];
