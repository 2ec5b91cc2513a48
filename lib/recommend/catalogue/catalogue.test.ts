import { range } from "d3-array";
import { expect, it } from "vitest";
import { rowOf } from "@/lib/math/sparse-rows";
import { storedPatents } from "@/test/behavior";
import { inventionsOf, leadNumber, publicationNumber, publicationOf } from "./catalogue";
import { buildCatalogue } from "./catalogue-builder";
import { contentWords } from "./content-words";
import { idOfName, nameAt, NameTable } from "./name-table";

it("numbers names once each, and leaves a table that it goes on from as it was", () => {
  const names = ["", "太陽", ...range(3000).map((serial) => `ZZ${serial}`)];
  const first = new NameTable();
  expect([...names, ...names].map((name) => first.add(name))).toEqual([...names.keys(), ...names.keys()]);
  const known = first.view();
  const [second, third] = [new NameTable(known), new NameTable(known)];
  expect([second.add("ZZ7"), second.add("new"), third.add("other")]).toEqual([9, 3002, 3002]);
  const both = { ...second.view(), earlier: known };
  expect([idOfName(both, "new"), idOfName(both, "ZZ7")]).toEqual([3002, 9]);
  expect(range(3003).map((id) => nameAt(both, id))).toEqual([...names, "new"]);
  expect([idOfName(known, "new"), idOfName(known, "太陽")]).toEqual([undefined, 1]);
});

it.each([
  ["The Inverters' INVERTER, 12 x", ["invert", "invert"]],
  ["co2-laser/Laser", ["co2", "laser", "laser"]],
  [
    "abcdefghi1 bbcdefghi1 xabcdefghi1 yabcdefghi1",
    ["abcdefghi1", "bbcdefghi1", "xabcdefghi1", "yabcdefghi1"],
  ],
  ["café’s wafer—rotor ＬＥＤ", ["cafe", "wafer", "rotor", "led"]],
  ["太阳能 laser 电池", ["太阳", "阳能", "laser", "电池"]],
])("reads the content words of %s", (text, words) => {
  expect(contentWords(text)).toEqual(words);
});

it("finds a publication by its own number before one that only lists it, and follows citations to families", () => {
  const catalogue = buildCatalogue(
    storedPatents([
      { number: "ZZ1A1", otherNumbers: ["ZZ2B2", "ZZ9A1"], family: 1 },
      { number: "ZZ2B2", title: "Longer", family: 1, cites: ["ZZ1A1"] },
      { number: "ZZ3B2", cites: ["ZZ1A1", "ZZ2", "ZZ8A1"] },
    ]),
  );
  const found = ["ZZ2B2", "ZZ9B1", "ZZ3"].map((number) => publicationOf(catalogue, number));
  expect(found.map((one) => publicationNumber(catalogue, one))).toEqual(["ZZ2B2", "ZZ1A1", "ZZ3B2"]);
  expect(inventionsOf(catalogue, ["ZZ8A1"])).toEqual([]);
  expect(leadNumber(catalogue, 0)).toBe("ZZ2B2");
  expect([0, 1].map((invention) => [...rowOf(catalogue.cites, invention).indices])).toEqual([[], [0]]);
});
