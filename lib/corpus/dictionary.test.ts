import fc from "fast-check";
import { expect, test } from "vitest";
import { dictionaryOf, textAt } from "./dictionary";

test("each text is read back alone, whatever quotes and backslashes are in it or its neighbours", () => {
  const unit = fc.constantFrom('"', "\\", ",", "]", "a", "太", "\n", "\ud83d", "\ufeff");
  fc.assert(
    fc.property(fc.array(fc.string({ unit, maxLength: 5 }), { minLength: 20, maxLength: 40 }), (texts) => {
      const shared = dictionaryOf(texts);
      expect(texts.map((_, place) => textAt(dictionaryOf(texts), place))).toEqual(texts);
      expect(texts.map((_, place) => textAt(shared, place))).toEqual(texts);
    }),
    { seed: 1, numRuns: 100 },
  );
});
