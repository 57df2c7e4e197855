import { defineMetric } from '@clusterlens/core';
import { reportedCriterion } from '../statistics/likelihood';

/**
 * BIC − 2 · Σ ln (each row's largest probability), as the fit reports it. Where BIC spends several components on
 * one cluster that is not Gaussian, this favours the k whose components stand apart. mclust has the opposite sign.
 */
export const icl = defineMetric({
  id: 'icl',
  title: 'Integrated completed likelihood',
  description: "A mixture's BIC plus a charge for overlap between its components.",
  kind: 'sweep',
  module: import.meta.url,
  reference: { authors: 'Biernacki, Celeux & Govaert', year: 2000 },
  range: [-Infinity, Infinity],
  better: 'lower',
  distances: 'any',
  weights: true,
  figures: ['icl'],
  compute: (k, sweep) => reportedCriterion(sweep.figuresAt(k), 'icl'),
});
