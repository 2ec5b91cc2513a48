/** A copy to keep, since a substring keeps all of the text that it was cut from alive. */
export const detached = (text: string): string => ` ${text}`.slice(1);

/** Remembers a pure function's results. A full memory is emptied, which costs less than tracking its use. */
export function memoize<Value>(
  compute: (key: string) => Value,
  most: number = 100_000,
): (key: string) => Value {
  const results = new Map<string, Value>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) {
      if (results.size >= most) results.clear();
      const copy = detached(key);
      results.set(copy, (result = compute(copy)));
    }
    return result;
  };
}
