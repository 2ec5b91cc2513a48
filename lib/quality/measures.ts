import type { AttributeColumn } from "@/lib/analysis/attributes";
import { byName } from "@/lib/analysis/segment";
import { inSlices } from "@/lib/base/steps";
import { IntList } from "@/lib/math/int-list";
import { type IntLists, invertedLists } from "@/lib/math/int-lists";
import type { Corpus } from "./corpus";
import { type Indicator, INDICATORS } from "./indicators";

/** One indicator's value for every patent. NaN is unknown. */
export interface Measured {
  values: Float64Array;
  /** 1 where the value was counted in the corpus, rather than given by the source. */
  fromCorpus: Uint8Array;
}

export type Measures = Record<Indicator, Measured>;

/**
 * For each patent, 1 − Σ share² over the subclasses of those that it is linked to. It is 0 when all the classes
 * are one, and unknown (NaN) when there are none.
 */
async function classSpreads(
  links: IntLists,
  { starts, codes, values }: AttributeColumn,
): Promise<Float64Array> {
  const spreads = new Float64Array(links.starts.length - 1);
  const counts = new Int32Array(values.length);
  const met = new IntList();
  await inSlices(spreads.length, (from, to) => {
    // Fetched in a loop without branches, so that the waits on memory overlap.
    const linked = links.codes.subarray(links.starts[from], links.starts[to]);
    const [firsts, ends, firstCodes] = [0, 1, 2].map(() => new Int32Array(linked.length));
    for (let link = 0; link < linked.length; link++) {
      firsts[link] = starts[linked[link]];
      ends[link] = starts[linked[link] + 1];
      firstCodes[link] = codes[firsts[link]];
    }
    for (let place = from, link = 0; place < to; place++) {
      let squares = 0;
      for (const end = links.starts[place + 1] - links.starts[from]; link < end; link++) {
        for (let index = firsts[link]; index < ends[link]; index++) {
          const code = index === firsts[link] ? firstCodes[link] : codes[index];
          squares += 2 * counts[code]++ + 1;
          met.push(code);
        }
      }
      spreads[place] = 1 - squares / (met.length * met.length);
      while (met.length > 0) counts[met.items[--met.length]] = 0;
    }
  });
  return spreads;
}

/** Takes over the corpus's own measures, and fills their gaps. */
export async function measureCorpus({ own, families, subclasses, cited }: Corpus): Promise<Measures> {
  const size = families.length;
  const citing = await invertedLists(cited, size);
  const values = {
    ...own,
    scope: new Float64Array(size),
    originality: await classSpreads(cited, subclasses),
    generality: await classSpreads(citing, subclasses),
  };
  const measures = byName(INDICATORS, (name) => ({ values: values[name], fromCorpus: new Uint8Array(size) }));
  measures.originality.fromCorpus.fill(1);
  measures.generality.fromCorpus.fill(1);

  function count({ values, fromCorpus }: Measured, place: number, value: number): void {
    if (!Number.isNaN(values[place])) return;
    values[place] = value;
    fromCorpus[place] = 1;
  }
  const familySizes = new Int32Array(families.reduce((most, family) => Math.max(most, family), 0) + 1);
  for (let place = 0; place < size; place++) familySizes[families[place]]++;
  await inSlices(size, (from, to) => {
    for (let place = from; place < to; place++) {
      values.scope[place] = subclasses.starts[place + 1] - subclasses.starts[place] || NaN;
      // Finding no citation means something only for a record whose source lists citations at all.
      const citations = citing.starts[place + 1] - citing.starts[place];
      if (citations > 0 || own.backward[place] > 0) count(measures.forward, place, citations);
      const members = familySizes[families[place]];
      if (members > 1) count(measures.family, place, members);
    }
  });
  return measures;
}
