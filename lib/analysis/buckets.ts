/** A place on an axis: a value, a run of years, or one of the two that account for the rest. */
export interface Bucket {
  /** Names the bucket in an address. */
  key: string;
  label: string;
  patents: number;
}

/** The patents that have a value, but none of those shown. */
export const OTHERS = "*";
/** The patents that have no value. */
export const UNKNOWN = "?";

/** The key of a value's bucket, which no value can make equal to those two. */
export function valueKey(value: string): string {
  return `.${value}`;
}

export function isRemainder({ key }: Pick<Bucket, "key">): boolean {
  return key === OTHERS || key === UNKNOWN;
}
