import { numberBase } from "./number";

/**
 * Two whole numbers for each publication number, the same whatever its kind. With 64 bits, the chance that
 * any of ten million citations is taken for any of a million other patents is under one in a million.
 */
export function numberPrints(numbers: string[]): number[] {
  const prints: number[] = [];
  for (const base of new Set(numbers.map(numberBase))) pushPrint(prints, base);
  return prints;
}

/** Adds the two whole numbers that stand for a text. */
export function pushPrint(prints: number[], text: string): number[] {
  let low = 0x811c9dc5 | 0;
  let high = 0x9e3779b9 | 0;
  for (let at = 0; at < text.length; at++) {
    low = scramble(low ^ text.charCodeAt(at), 0x85ebca6b);
    high = scramble(high + low, 0xc2b2ae35);
  }
  prints.push(low, high);
  return prints;
}

export function scramble(value: number, multiplier: number): number {
  const product = Math.imul(value, multiplier);
  return product ^ (product >>> 15);
}
