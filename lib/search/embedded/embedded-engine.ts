import { BATCH_HEAP, Threads, threadsAreAvailable } from "@/lib/config/threads";
import { currentRevision } from "@/lib/db/patents";
import type { AnswerOf, IndexState, Question, RequestOf, SearchEngine } from "../engine";
import type { Task } from "../thread";
import { answer, readingFile, UNFINISHED } from "./answer";
import { Searchers } from "./searchers";
import { isDamage, isWhole, removeIndexFile } from "./storage/index-file";
import { verifyIndex } from "./verify";
import { catchUp } from "./writing/catch-up";
import { purge } from "./writing/purge";

/** Fewer changes than this are indexed sooner than a thread starts. */
const THREAD_BACKLOG = 4000;

/** The index in a file of the data folder. In the web server, none of its work is on the request thread. */
export class EmbeddedEngine implements SearchEngine {
  private readonly hasThreads = threadsAreAvailable("search");
  private readonly isServer = this.hasThreads && Boolean(process.env.NEXT_RUNTIME);
  private readonly searchers = new Searchers();
  private readonly indexer = new Threads<Task>("search", { kept: 0, most: 1, resourceLimits: BATCH_HEAP });

  ask<Name extends Question>(question: Name, request: RequestOf<Name>): Promise<AnswerOf<Name>> {
    return this.healing(async () =>
      this.isServer ? this.searchers.ask(question, request) : answer(question, request),
    );
  }

  revision(): Promise<number> {
    return this.healing(async () => {
      const state = readingFile().state();
      return isWhole(state) ? state.revision : -1;
    });
  }

  catchUp({ isBusy } = { isBusy: false }): Promise<void> {
    return this.healing(() => this.index(isBusy));
  }

  purge(): Promise<void> {
    return this.healing(async () => {
      await this.index();
      await purge();
    });
  }

  async rebuild(): Promise<IndexState> {
    removeIndexFile();
    await this.index();
    const { revision, slots, dead } = readingFile().state();
    return { revision, patents: slots - dead };
  }

  verify(): Promise<IndexState & { problems: string[] }> {
    return verifyIndex();
  }

  private async hasLargeBacklog(): Promise<boolean> {
    const { revision } = readingFile().state();
    return Math.abs((await currentRevision()) - revision) >= THREAD_BACKLOG;
  }

  private async index(isBusy = false): Promise<void> {
    const isAside =
      this.isServer ||
      this.indexer.isRunning ||
      (this.hasThreads && (isBusy || (await this.hasLargeBacklog())));
    await (isAside ? this.indexer.run({ kind: "catch-up" }) : catchUp());
  }

  /** The database is the truth, so a damaged or deleted index is simply built again. */
  private async healing<Value>(work: () => Promise<Value>): Promise<Value> {
    try {
      return await work();
    } catch (error) {
      if (isDamage(error)) await this.rebuild();
      else if ((error as { code?: string }).code === UNFINISHED) await this.index();
      else throw error;
      return work();
    }
  }
}
