import type { ReadChoices } from "@/lib/formats/source";
import { defineJob } from "@/lib/jobs/definition";
import { fileSource } from "@/lib/server/uploads/file-source";
import { savedMappings } from "@/lib/server/uploads/saved-mappings";
import { sweepUploadsSoon } from "@/lib/server/uploads/sweep-uploads";
import { uploadSource } from "@/lib/server/uploads/upload-source";
import type { Destination } from "./destination";
import { type FileImportReport, importFiles } from "./import-files";

export type ImportFile = ({ uploadId: string } | { path: string }) & { choices?: ReadChoices };

export interface ImportPayload {
  destination: Destination;
  files: (ImportFile & { name: string })[];
}

export function openImportFile(file: ImportFile): ReturnType<typeof fileSource> {
  return "path" in file ? fileSource(file.path) : uploadSource(file.uploadId);
}

export const importJob = defineJob<ImportPayload, FileImportReport>({
  kind: "import",
  async run({ destination, files }, job) {
    const options = { savedMappings: destination.teamId ? await savedMappings(destination.teamId) : {} };
    const opened = await Promise.all(
      files.map(async (file) => ({
        source: await openImportFile(file),
        options: { ...options, ...file.choices },
      })),
    );
    try {
      return await importFiles(destination, opened, job.progress);
    } finally {
      if (files.some((file) => "uploadId" in file)) await sweepUploadsSoon();
    }
  },
});
