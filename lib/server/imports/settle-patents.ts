import { updateCorpus, updateCorpusMeanwhile } from "@/lib/server/corpus/update-corpus";
import { settleRecords } from "@/lib/server/records/settle-records";
import { updateIndex } from "@/lib/server/search/update-index";
import { checkWatchesSoon } from "@/lib/server/watches/check-watches";

/** Brings what is derived from the patents up to date. */
export async function settlePatents(): Promise<void> {
  updateCorpusMeanwhile();
  await settleRecords();
  await Promise.all([updateIndex(), updateCorpus()]);
  await checkWatchesSoon();
}
