/** A short name for a text, or for those of its characters that count, of at most 11 lower-case letters and digits. Not for secrets. */
export function fingerprint(text: string, counts?: (code: number, index: number) => boolean): string {
  // Two multiplicative hashes side by side, since one has too few bits for millions of keys.
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (counts && !counts(code, index)) continue;
    low = Math.imul(low ^ code, 0x01000193);
    high = Math.imul(high ^ code, 0x85ebca6b);
    high ^= high >>> 15;
  }
  return (high >>> 1).toString(36).padStart(6, "0") + (low >>> 7).toString(36);
}
