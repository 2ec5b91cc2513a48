import { expect, test } from "vitest";
import { atOnce } from "@/lib/base/steps";
import { seededRandom } from "@/lib/math/random";
import { fieldOf, peopleOf, publicationsOf } from "@/test/inventor-fields";
import { backtest } from "./backtest";
import { timesCited } from "./citations";
import { fieldAtYear } from "./field";
import { rankByOutlook } from "./outlook";
import { DEFAULT_PARAMETERS } from "./parameters";

test("a family takes the inventors of its earliest publication that has them in order", () => {
  const field = fieldOf([
    { family: 1, inventors: ["late"], published: "2015", date: "2013" },
    { family: 1, inventors: [], published: "2010", date: "2009" },
    { family: 1, inventors: ["unordered"], inventorsUnordered: true, published: "2011" },
    { family: 1, inventors: ["a", "b"], published: "2012", selected: false },
  ]);
  expect(peopleOf(field)).toEqual(["a", "b"]);
  expect([...field.families.years]).toEqual([2009]);
});

test("a range of years leaves out undated families, and counts them", () => {
  const sketches = [
    ["none"],
    ...[2009, 2010, 2011].map((year) => ({ inventors: [`y${year}`], date: `${year}` })),
  ];
  expect(fieldOf(sketches).people).toHaveLength(4);
  const field = fieldOf(sketches, { from: 2010, until: 2010 });
  expect([peopleOf(field), field.families.undated]).toEqual([["y2010"], 1]);
});

test("a family cites another once, whatever the kind, and never itself", () => {
  const field = fieldOf([
    { inventors: [], date: "2010", number: "ZZ5000001B2", cites: ["ZZ5000001"] },
    { inventors: [], date: "2012", family: 9, cites: ["ZZ5000001"] },
    { inventors: [], date: "2013", family: 9, cites: ["ZZ5000001A1"] },
  ]);
  const citations = atOnce(field.citations.of());
  expect([...timesCited(citations, 2)]).toEqual([1, 0]);
  expect([...timesCited(citations, 2, 2011)]).toEqual([0, 0]);
});

test("the citations of a few families are those that they have among all", () => {
  const random = seededRandom(4);
  const number = (serial: number) => `ZZ${5_000_000 + Math.floor(serial)}`;
  const sketches = Array.from({ length: 300 }, (_, serial) => ({
    inventors: [],
    number: `${number(serial)}A1`,
    family: 1 + Math.floor(random() * 200),
    date: String(2000 + (serial % 20)),
    cites: Array.from({ length: serial % 6 }, () => number(random() * 400)),
  }));
  const [field, whole] = [fieldOf(sketches), fieldOf(sketches)];
  const size = field.families.sources.length;
  const all = timesCited(atOnce(whole.citations.of()), size, 2015);
  for (const wanted of [[3, 50, 51], [50], [7, 8], [0, 90], [1, 2, 100], [4]]) {
    const some = timesCited(atOnce(field.citations.of(wanted)), size, 2015);
    expect(wanted.map((family) => some[family])).toEqual(wanted.map((family) => all[family]));
  }
  expect(all[3] + all[50] + all[51]).toBeGreaterThan(0);
});

/** Careers of eight years, starting in different years, some far busier than others. */
function careers() {
  const random = seededRandom(3);
  const sketches = [];
  for (let person = 0; person < 400; person++) {
    const [start, pace] = [1995 + (person % 25), 4 * random() ** 3];
    for (let nth = 0; nth < pace * 8; nth++) {
      sketches.push({
        inventors: [`p${person}`, `helper${Math.floor(random() * 5000)}`],
        date: `${start + Math.floor(random() * 8)}`,
        cites: [`ZZ${1_000_001 + Math.floor(random() * 2000)}`],
        citedByCount: Math.floor(random() * 50),
      });
    }
  }
  return sketches;
}

test("the field at an earlier year is the field built up to that year", () => {
  const earlier = fieldAtYear(fieldOf(careers()), 2005);
  expect(earlier.network).toEqual(fieldOf(careers(), { until: 2005 }).network);
});

test("outlook is the same whether or not later records, members and citation counts exist", () => {
  const all = careers().map((sketch, nth) => ({
    ...sketch,
    number: `ZZ${1_000_001 + nth}A1`,
    family: nth % 2500,
  }));
  const known = all.filter(({ date }) => date <= "2010").map((one) => ({ ...one, citedByCount: undefined }));
  expect(atOnce(rankByOutlook(fieldOf(all, { until: 2010 })))).toEqual(atOnce(rankByOutlook(fieldOf(known))));
});

test("outlook foretells ending careers better than a count does", () => {
  const { methods, lastYear } = atOnce(
    backtest(publicationsOf(careers()), { until: 2012 }, DEFAULT_PARAMETERS),
  );
  const ndcg = Object.fromEntries(methods.map((result) => [result.method, result.ndcg]));
  expect(lastYear).toBe(2017);
  expect(ndcg.outlook).toBeGreaterThan(1.5 * ndcg.count);
});

test("a few late stragglers do not outrank those who were busy when the records thin out", () => {
  const busy = Array.from({ length: 60 }, (_, nth) => ({ inventors: [`busy${nth % 10}`], date: "2012" }));
  const field = fieldOf([
    ...busy,
    ...[2018, 2020, 2023].map((year) => ({ inventors: [`late${year}`], date: `${year}` })),
  ]);
  expect(field.people.at(atOnce(rankByOutlook(field)).scores.indexOf(1))).toMatch(/^busy/);
});
