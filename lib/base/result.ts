import { type ErrorCode, explained } from "./app-error";

export interface Failure {
  ok: false;
  code: ErrorCode;
  message: string;
  position?: number;
}

/** What a server action returns: errors cross to the browser as values. */
export type Result<Value> = { ok: true; value: Value } | Failure;

/** A server action as a component receives it. `pageTeam` is the id of the team whose page calls it. */
export type Action<Input, Output = void> = (
  input: Input,
  pageTeam: string | undefined,
) => Promise<Result<Output>>;

/** Turns an `AppError` into a value. Any other error is a fault of ours, and is thrown on. */
export async function attempt<Value>(work: () => Value | Promise<Value>): Promise<Result<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    const known = explained(error);
    if (!known) throw error;
    return { ok: false, code: known.code, message: known.message, position: known.position };
  }
}
