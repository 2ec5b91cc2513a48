import { isDeepStrictEqual } from "node:util";
import pLimit, { type LimitFunction } from "p-limit";
import { withPauses } from "@/lib/base/steps";
import { processCache } from "@/lib/config/process-cache";
import type { Catalogue } from "@/lib/recommend/catalogue/catalogue";
import type { Amendment } from "@/lib/recommend/catalogue/listing";
import { openCatalogue } from "@/lib/recommend/catalogue/open-catalogue";
import type { CatalogueState } from "./catalogue-scope";
import { loadBase, type StoredBase } from "./stored-base";

export interface CatalogueSource extends CatalogueState {
  /** The scope's name. */
  name: string;
  base: { name: string; version: string };
}

/** A stored base, and what is laid over it. A fit keeps the source and the amendment. */
export interface TeamCatalogue {
  source: CatalogueSource;
  amendment?: Amendment;
  value: Catalogue;
}

interface Opened {
  baseVersion: string;
  amendment?: Amendment;
  value: Catalogue;
}

/** One at a time, so that teams who ask for the same catalogue together load it once. */
function inTurn<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  const queues = processCache<LimitFunction>("catalogue queues", 64);
  const queue = queues.get(name) ?? pLimit(1);
  queues.set(name, queue);
  return queue(work);
}

/** Undefined once it has been replaced. */
export function baseOf({ base }: CatalogueSource): Promise<StoredBase | undefined> {
  return inTurn(base.name, () => loadBase(base.name, base.version));
}

/** The scope's catalogue as this process last opened it, if it is the same, and else a new one. */
export function openedCatalogue(name: string, base: StoredBase, amendment?: Amendment): Promise<Catalogue> {
  return inTurn(name, async () => {
    const opened = processCache<Opened>("catalogues", 8);
    const last = opened.get(name);
    if (last?.baseVersion === base.version && isDeepStrictEqual(last.amendment, amendment)) return last.value;
    const value = await withPauses(openCatalogue(base.value, amendment));
    opened.set(name, { baseVersion: base.version, amendment, value });
    return value;
  });
}
