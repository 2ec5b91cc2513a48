import fc from "fast-check";
import { expect, test } from "vitest";
import { IntList } from "@/lib/math/int-list";
import { TextIds } from "@/lib/math/text-ids";
import { stem } from "./stem";
import { isContentWord } from "./stop-words";
import { addTokenIds, tokens, tokenSpans } from "./tokens";

test.each([
  ["A Cu(In,Ga)Se2 thin-film", ["a", "cu", "in", "ga", "se2", "thin", "film"]],
  ["CuInSe₂ ﬁlm ＬＥＤ", ["cuinse2", "film", "led"]],
  ["Müller Mu\u0308ller Straße Łódź", ["muller", "muller", "strasse", "lodz"]],
  ["LED电池。ｶﾞラス", ["led", "电", "池", "ガ", "ラ", "ス"]],
  ["태양 전지", ["태", "양", "전", "지"]],
  ["photo\u00advoltaic Acme™ 1½", ["photovoltaic", "acme", "1"]],
])("%s is split and folded", (text, expected) => {
  expect(tokens(text)).toEqual(expected);
});

test("spans give the same tokens, and each points at its own text", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: "grapheme" })), (text) => {
      const spans = tokenSpans(text);
      expect(spans.map((span) => span.text)).toEqual(tokens(text));
      for (const span of spans) expect(tokens(text.slice(span.start, span.end))).toEqual([span.text]);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  "sputter sputtered sputtering",
  "university universities",
  "lens lenses",
  "gas gases",
  "emerge emerging",
])("%s share a stem", (forms) => {
  expect(new Set(forms.split(" ").map(stem)).size).toBe(1);
});

test.each([
  "university universe universal",
  "organ organic organization",
  "general generate",
  "later lateral",
])("%s keep their own stems", (forms) => {
  expect(new Set(forms.split(" ").map(stem)).size).toBe(forms.split(" ").length);
});

test("content words leave out function words, boilerplate and numerals", () => {
  expect(tokens("The said die, wherein 12 is a first wafer").filter(isContentWord)).toEqual(["die", "wafer"]);
});

test("ids stand for the same tokens", () => {
  const piece = fc.oneof(
    fc.string({ maxLength: 5 }),
    fc.string({ unit: "grapheme", maxLength: 2 }),
    fc.constantFrom("电", "É", "\u00ad", "½"),
  );
  const table = new TextIds();
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const [text, ids] = [pieces.join(""), new IntList()];
      addTokenIds(`ab${text}cd`, 2, 2 + text.length, table, ids);
      expect(Array.from(ids.view(), (id) => table.texts[id])).toEqual(tokens(text));
      expect([...ids.view()]).toEqual(tokens(text).map((token) => table.find(token)));
    }),
    { seed: 1, numRuns: 500 },
  );
});
