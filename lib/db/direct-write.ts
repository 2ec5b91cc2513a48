import type { Prisma } from "./generated/client";

/** Runs a statement on the driver, within the open transaction. Its values are texts, numbers and nulls. */
export type DirectWrite = (statement: Prisma.Sql) => Promise<unknown>;
