export type Value = string | number | null | Uint8Array;

/** Runs a statement for many rows on the driver, within the open transaction. `sql` is given `(?,?),(?,?)`. */
export type DirectWrite = (sql: (tuples: string) => string, rows: Value[][]) => Promise<void>;

/** Tells an adapter not to convert a parameter. */
export const AS_IT_IS = { scalarType: "unknown", arity: "scalar" } as const;
