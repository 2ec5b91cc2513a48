import { Threads } from "@/lib/config/threads";
import type { AnswerOf, Question, RequestOf } from "../engine";
import type { Task } from "../thread";
import { Deadline, isTooCostly } from "../time-limit";

const QUICK_MS = 150;
/** Allows for the start of a thread, so that the person still waits for less than 5 s. */
const SLOW_MS = Deadline.LIMIT_MS - 2 * QUICK_MS;

/**
 * The server's threads for questions. One that outlasts its turn on the usual threads is asked again on others,
 * so that slow queries, however many, wait only for each other, and they alone pay for a cold thread.
 */
export class Searchers {
  private readonly quick = new Threads<Task>("search", { kept: 1, most: 2 });
  private readonly slow = new Threads<Task>("search", { kept: 0, most: 2 });

  async ask<Name extends Question>(question: Name, request: RequestOf<Name>): Promise<AnswerOf<Name>> {
    const askOn = (threads: Threads<Task>, limitMs: number): Promise<AnswerOf<Name>> =>
      threads.run({ kind: "ask", question, request, limitMs }) as Promise<AnswerOf<Name>>;
    try {
      return await askOn(this.quick, QUICK_MS);
    } catch (error) {
      if (!isTooCostly(error)) throw error;
      return askOn(this.slow, SLOW_MS);
    }
  }
}
