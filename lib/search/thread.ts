/** The entry of the threads that search and that index. */
import { performTasks } from "@/lib/config/threads";
import { answer } from "./embedded/answer";
import type { Question, RequestOf } from "./engine";

export type Task =
  { kind: "ask"; question: Question; request: RequestOf<Question>; limitMs: number } | { kind: "catch-up" };

async function perform(task: Task): Promise<unknown> {
  if (task.kind === "ask") return answer(task.question, task.request, task.limitMs);
  // Only the thread that indexes needs the database.
  const { catchUp } = await import("./embedded/writing/catch-up");
  return catchUp();
}

performTasks(perform);
