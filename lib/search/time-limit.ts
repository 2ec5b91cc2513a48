import { AppError } from "@/lib/base/app-error";

export function tooCostly(): AppError {
  return new AppError(
    "invalid",
    "This query was stopped, because it would take too long. Give more letters before *, nest fewer proximity operators, or narrow it with another term.",
  );
}

/** Also for an error that has crossed from another thread. */
export function isTooCostly(error: unknown): boolean {
  return error instanceof Error && error.message === tooCostly().message;
}

/** Every loop whose length a query can choose checks one of these. */
export class Deadline {
  static readonly LIMIT_MS = 4000;
  private readonly end: number;

  constructor(
    limitMs: number = Deadline.LIMIT_MS,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.end = now() + limitMs;
  }

  check(): void {
    if (this.now() > this.end) throw tooCostly();
  }
}
