/** A smaller catalogue is built in about a second, and so is always built anew. */
const LEAST_AMENDED = 50_000;
/** An amendment leaves the other patents' weights as they are, which is close enough for this share of change. */
const AMENDED_SHARE = 0.02;

/** How many changed patents may be laid over a base of this many. */
export function amendmentLimit(patents: number): number {
  return patents < LEAST_AMENDED ? 0 : AMENDED_SHARE * patents;
}
