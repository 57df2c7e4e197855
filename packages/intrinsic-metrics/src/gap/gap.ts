import { defineMetric, pickRules } from '@clusterlens/core';
import { gapOptions, referenceSets, simulateGap } from './simulate';

/** The gap statistic as a voter in `chooseK`. Its rule sees only the swept k: set `kMin: 1` to let it say "no clusters". */
export const gap = defineMetric({
  id: 'gap',
  title: 'Gap statistic',
  description: 'How much tighter the clusters are than those found in uniform data.',
  kind: 'sweep',
  module: import.meta.url,
  reference: { authors: 'Tibshirani, Walther & Hastie', year: 2001 },
  range: [-Infinity, Infinity],
  better: 'higher',
  weights: true,
  options: gapOptions,
  pick: {
    description: 'k that its rule gives, by default the smallest within a standard error of the next',
    // Only for a curve that comes without standard errors: `refit` makes the pick itself.
    choose: (series) => pickRules.max.choose(series),
  },
  resampler: referenceSets,
  async refit(refitting, options) {
    const { gap: values, k } = await simulateGap(refitting, refitting.ks, options, refitting.runner);
    return { values, pick: values.some((value) => value !== null) ? k : null };
  },
});
