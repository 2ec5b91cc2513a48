import { dataFolder } from "@/lib/config/paths";
import type { SearchEngine } from "./engine";

// Next.js loads this module once for each of its bundles, and all of them should share the threads.
const shared = globalThis as { claimtrailSearch?: { key: string; engine: Promise<SearchEngine> } };

async function openEngine(addresses?: string): Promise<SearchEngine> {
  if (addresses) return new (await import("./opensearch/opensearch-engine")).OpenSearchEngine(addresses);
  return new (await import("./embedded/embedded-engine")).EmbeddedEngine();
}

function currentEngine(): Promise<SearchEngine> {
  const addresses = process.env.OPENSEARCH_URL;
  const key = `${dataFolder()} ${addresses}`;
  if (shared.claimtrailSearch?.key !== key) shared.claimtrailSearch = { key, engine: openEngine(addresses) };
  return shared.claimtrailSearch.engine;
}

/** OpenSearch where `OPENSEARCH_URL` is set, and else the embedded engine. Only the one in use is loaded. */
export function searchEngine(): SearchEngine {
  return {
    ask: async (question, request) => (await currentEngine()).ask(question, request),
    revision: async () => (await currentEngine()).revision(),
    catchUp: async (options) => (await currentEngine()).catchUp(options),
    purge: async () => (await currentEngine()).purge(),
    rebuild: async () => (await currentEngine()).rebuild(),
    verify: async () => (await currentEngine()).verify(),
  };
}
