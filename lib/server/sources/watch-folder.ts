import { access, constants, lstat, readdir, realpath } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";
import { AppError } from "@/lib/base/app-error";
import { dataFolder } from "@/lib/config/paths";
import { defineJob, type JobContext } from "@/lib/jobs/definition";
import { operator } from "@/lib/server/access/actor";
import { runImport } from "@/lib/server/imports/start-import";
import { wait } from "@/lib/sources/request";
import { collectionName, runningSettings } from "./source-collection";
import { type FileOutcome, importUnseen, type SourceFileKey, unseenFiles } from "./source-files";
import { folderSetting, type FolderSettings } from "./source-settings";

/** A file that changes within this time is still being copied. */
const QUIET_MS = 1000;
/** Hidden files, Office's lock files, and downloads under way. */
const UNFINISHED = /^[.~]|\.(?:part|partial|crdownload|download|tmp)$|^(?:thumbs\.db|desktop\.ini)$/i;

/** The names in a folder that may be watched. The data folder holds teams' uploads, which must not reach the library. */
export async function watchableNames(folder: string): Promise<string[]> {
  if (!path.isAbsolute(folder)) throw new AppError("invalid", "Give the folder's full path on the server.");
  const names = await readdir(folder).catch(() => {
    throw new AppError("invalid", `The server cannot read a folder at ${folder}.`);
  });
  const [real, data] = await Promise.all([realpath(folder), realpath(dataFolder())]);
  if ((real + path.sep).startsWith(data + path.sep))
    throw new AppError("invalid", "Choose a folder outside Claimtrail's data folder.");
  return names.filter((name) => !UNFINISHED.test(name)).sort();
}

async function folderFiles({ path: folder, collection }: FolderSettings): Promise<SourceFileKey[]> {
  const files: SourceFileKey[] = [];
  for (const name of await watchableNames(folder)) {
    // Links are not followed: whoever can write to the folder could point one at any file of the server's.
    const file = await lstat(path.join(folder, name)).catch(() => undefined);
    if (file?.isFile())
      files.push({
        name,
        version: JSON.stringify([folder, collection, file.size, file.mtimeMs]),
      });
  }
  return files;
}

async function importFile(
  settings: FolderSettings,
  name: string,
  { signal }: JobContext,
): Promise<FileOutcome | "stop"> {
  const collection = await collectionName(settings);
  if (!collection) return "stop";
  const file = path.join(settings.path, name);
  await access(file, constants.R_OK).catch(() => {
    throw new AppError("forbidden", `The server is not allowed to read ${name}.`);
  });
  const request = { collection: { name: collection, library: true }, files: [{ path: file }] };
  const { read, rejected, refused } = await runImport(operator(), request, { signal });
  return { read, kept: read - rejected.length, rejected: rejected.length, error: refused.at(0)?.reason };
}

/** Imports the watched folder's new and changed files into the library. It never changes the folder. */
export const watchFolderJob = defineJob({
  kind: "watch-folder",
  payload: z.null(),
  exclusive: true,
  everyMs: 60_000,
  async run(_, job): Promise<void> {
    const settings = await runningSettings(folderSetting);
    const noticed = settings ? await folderFiles(settings) : [];
    if (!settings || (await unseenFiles("folder", noticed)).length === 0) return;
    await wait(QUIET_MS, job.signal);
    const versions = new Map(noticed.map(({ name, version }) => [name, version]));
    const files = (await folderFiles(settings)).filter(({ name, version }) => versions.get(name) === version);
    await importUnseen("folder", files, job.signal, async ({ name }) => {
      await job.progress({ label: `Importing ${name}` });
      return importFile(settings, name, job);
    });
  },
});
