import { inSlices } from "@/lib/base/steps";
import { assignCohorts, type Cohorts } from "./cohorts";
import type { Corpus } from "./corpus";
import { type Indicator, INDICATOR_NAMES, type QualityProfile } from "./indicators";
import { measureCorpus, type Measured } from "./measures";
import { type Ranked, rankInCohorts } from "./percentiles";

/** The quality of each patent of a corpus, by its place in it. */
export interface QualityTable {
  indicators: Record<Indicator, Measured & Ranked>;
  composite: Float32Array;
  /** How many indicators each composite is the mean of. */
  known: Uint8Array;
  cohorts: Cohorts;
}

export async function qualityTable(corpus: Corpus): Promise<QualityTable> {
  const measures = await measureCorpus(corpus);
  const cohorts = await assignCohorts(corpus.subclasses, corpus.years);
  const indicators = {} as QualityTable["indicators"];
  for (const name of INDICATOR_NAMES) {
    const ranked = await rankInCohorts(measures[name], name === "grantLag" ? -1 : 1, cohorts);
    indicators[name] = { ...measures[name], ...ranked };
  }

  const columns = Object.values(indicators).map(({ percentiles }) => percentiles);
  const composite = new Float32Array(corpus.years.length);
  const known = new Uint8Array(composite.length);
  await inSlices(composite.length, (from, to) => {
    for (let place = from; place < to; place++) {
      let sum = 0;
      for (const percentiles of columns) {
        if (Number.isNaN(percentiles[place])) continue;
        sum += percentiles[place];
        known[place]++;
      }
      composite[place] = sum / known[place];
    }
  });
  return { indicators, composite, known, cohorts };
}

export function qualityProfile(
  { indicators, composite, cohorts }: QualityTable,
  place: number,
): QualityProfile {
  const scores: QualityProfile["scores"] = {};
  for (const name of INDICATOR_NAMES) {
    const { values, fromCorpus, percentiles, peers } = indicators[name];
    if (Number.isNaN(values[place])) continue;
    const { sizes, chosen } = peers[fromCorpus[place]];
    const cohort = chosen[cohorts.keys[place]];
    scores[name] = {
      value: values[place],
      percentile: percentiles[place],
      fromCorpus: fromCorpus[place] === 1,
      cohort: cohorts.names[cohort],
      cohortSize: sizes[cohort],
    };
  }
  return { composite: Number.isNaN(composite[place]) ? undefined : composite[place], scores };
}
